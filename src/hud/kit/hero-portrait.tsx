import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paintHero } from '../../render/portraits.ts';
import type { ArchetypeId } from '../../sim/rules/vocabulary.ts';

export function HeroPortrait({ archetype, seat }: { archetype: ArchetypeId; seat: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paintHero(canvas.current!, archetype, seat), [archetype, seat]);
  return <canvas ref={canvas} class="hero-portrait" width={128} height={128} aria-hidden="true" />;
}
