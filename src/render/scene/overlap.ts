import { clamp } from '../../sim/core/scaled.ts';
import { TAU } from '../batch.ts';

interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

type Span = [from: number, to: number];

/** The spans of one circle's edge, in radians, that lie inside none of the others. Together they outline the union. */
export function exposedSpans(circles: readonly Circle[], index: number): Span[] {
  const { x, y, radius } = circles[index];
  const covered: Span[] = [];
  for (const [at, other] of circles.entries()) {
    const apart = Math.hypot(other.x - x, other.y - y);
    // Of two that are the same, the first keeps its edge.
    const isTwin = apart === 0 && other.radius === radius;
    if (isTwin ? at < index : apart + radius <= other.radius) return [];
    if (apart >= radius + other.radius || apart + other.radius <= radius) continue;
    const half = Math.acos(
      clamp((apart * apart + radius * radius - other.radius * other.radius) / (2 * apart * radius), -1, 1),
    );
    const from = (Math.atan2(other.y - y, other.x - x) - half + TAU) % TAU;
    covered.push([from, from + half * 2], [from - TAU, from + half * 2 - TAU]);
  }
  const exposed: Span[] = [];
  let reached = 0;
  for (const [from, to] of covered.sort((a, b) => a[0] - b[0])) {
    if (from > reached) exposed.push([reached, from]);
    reached = Math.max(reached, to);
  }
  if (reached < TAU) exposed.push([reached, TAU]);
  return exposed;
}
