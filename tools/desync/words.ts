/** Phrases that several commands print. */
import { clockText, countText } from '../../src/hud/kit/format.ts';
import type { Divergence } from '../../src/match/desync/history.ts';
import type { RunOutcome } from '../../src/sim/rift/outcome.ts';

export function counted(count: number, noun: string): string {
  return `${countText(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A replay keeps one hash a second, so it can give only a range of ticks, and no checkpoint. */
export type First = Divergence | { readonly fromTick: number; readonly tick: number; readonly checkpoint: null };

export function firstText(first: First): string {
  if (first.checkpoint === null) return `between ticks ${first.fromTick} and ${first.tick}`;
  return `at tick ${first.tick}, checkpoint ${first.checkpoint}`;
}

export function outcomeText({ result, nodes, ticks, tier, clan }: RunOutcome): string {
  const state = { playing: 'Still playing', won: 'Won', routed: 'Routed' }[result];
  return `${state} at ${clockText(ticks)}, with ${counted(nodes.filter(({ won }) => won).length, 'node')} won (tier ${tier}, ${clan}).`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** The next step after a divergence, given the `--report` option. */
export function reportHint(path: string | undefined): string {
  return path ? `To see why: riftstep explain ${path}` : 'Add --report FILE, and "riftstep explain FILE" will say why.';
}
