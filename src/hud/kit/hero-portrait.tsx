import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paintHero } from '../../render/portraits.ts';
import type { ArchetypeId } from '../../sim/rules/vocabulary.ts';

export function HeroPortrait({ archetype, seat }: { archetype: ArchetypeId; seat: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    // A browser shrinks a canvas roughly by more than half.
    element.width = element.height = Math.ceil(2 * element.clientWidth * devicePixelRatio);
    paintHero(element, archetype, seat);
  }, [archetype, seat]);
  return <canvas ref={canvas} class="hero-portrait" aria-hidden="true" />;
}
