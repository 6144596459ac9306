import type { JSX } from 'preact';
import type { Point } from '../../render/frame.ts';
import { Glyph } from '../kit/glyph.tsx';
import type { Mark } from './marks.ts';

/** From the sim's units to the screen, where -1 and 1 are its edges. */
export type Projection = (x: number, y: number) => Point & { readonly aspect: number };

/** Pointers ride an oval, which keeps them clear of the panels in the corners. Percent from the centre. */
const OVAL = { across: 45, down: 33 };

export function Pointers({ marks, project }: { marks: readonly Mark[]; project: Projection }): JSX.Element {
  return (
    <div class="pointers" aria-hidden="true">
      {marks.map((mark) => {
        const { x, y, aspect } = project(mark.x, mark.y);
        if (Math.max(Math.abs(x), Math.abs(y)) < 1) return null;
        const reach = Math.hypot(x / OVAL.across, y / OVAL.down);
        const style = {
          color: mark.colour,
          translate: `${(x / reach).toFixed(1)}cqw ${(y / reach).toFixed(1)}cqh`,
          '--turn': `${Math.atan2(y, x * aspect).toFixed(2)}rad`,
        };
        return (
          <span key={mark.key} class={mark.isUrgent ? 'pointer urgent' : 'pointer'} style={style}>
            {mark.glyph ? <Glyph name={mark.glyph} /> : mark.seat! + 1}
          </span>
        );
      })}
    </div>
  );
}
