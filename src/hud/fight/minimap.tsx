import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CLAN_COLOURS } from '../../render/palette.ts';
import { Tile } from '../../sim/rift/codes.ts';
import { arenaSize } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Mark } from './marks.ts';

const SIDE = 192;
/** A larger horde is sampled, which looks the same at this size. */
const MOST_DOTS = 600;
/** The map is repainted on one tick in so many. */
const REPAINT_TICKS = 4;

function paintGround(pen: CanvasRenderingContext2D, { terrain, book }: RiftView): void {
  const side = SIDE / book.arenaTiles;
  for (let row = 0; row < book.arenaTiles ** 2; row++) {
    const tile = terrain.tile[row];
    if (tile < Tile.Thorns || tile === Tile.Border) continue;
    pen.fillStyle = tile === Tile.Crystal ? '#4d8fa3' : tile === Tile.Thorns ? '#3f6a34' : '#4a4560';
    pen.fillRect((row % book.arenaTiles) * side, Math.floor(row / book.arenaTiles) * side, side, side);
  }
}

function paint(pen: CanvasRenderingContext2D, view: RiftView, marks: readonly Mark[], seat: number | null): void {
  const { enemies, run } = view;
  const scale = SIDE / arenaSize(view);
  pen.clearRect(0, 0, SIDE, SIDE);
  paintGround(pen, view);
  pen.fillStyle = `${CLAN_COLOURS[view.setup.clan]}aa`;
  const stride = Math.ceil(enemies.count / MOST_DOTS);
  for (let row = 0; row < enemies.count; row += stride)
    pen.fillRect(enemies.x[row] * scale - 1, enemies.y[row] * scale - 1, 2.5, 2.5);
  pen.lineWidth = 2;
  if (run.stormRadius > 0) {
    pen.fillStyle = '#a78bff55';
    pen.beginPath();
    pen.rect(0, 0, SIDE, SIDE);
    pen.arc(SIDE / 2, SIDE / 2, run.stormRadius * scale, 0, 2 * Math.PI);
    pen.fill('evenodd');
  }
  for (const mark of marks) {
    const [x, y] = [mark.x * scale, mark.y * scale];
    pen.beginPath();
    if (mark.seat === undefined) pen.rect(x - 4.5, y - 4.5, 9, 9);
    else pen.arc(x, y, mark.seat === seat ? 7 : 5, 0, 2 * Math.PI);
    pen.fillStyle = mark.colour;
    pen.strokeStyle = mark.seat === seat || mark.isUrgent ? '#fff' : '#000';
    pen.fill();
    pen.stroke();
  }
}

export function Minimap({
  view,
  marks,
  seat,
}: {
  view: RiftView;
  marks: readonly Mark[];
  seat: number | null;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => paint(canvas.current!.getContext('2d')!, view, marks, seat),
    [view, seat, Math.floor(view.run.tick / REPAINT_TICKS)],
  );
  return <canvas ref={canvas} class="minimap" width={SIDE} height={SIDE} role="img" aria-label="Map of the arena" />;
}
