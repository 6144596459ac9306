import type { ReplaySummary } from '../../match/replay/summary.ts';
import type { Moment } from '../../match/watch/timeline.ts';
import type { FateId } from '../../sim/rift/codes.ts';

const FATE_WORDS: Readonly<Record<FateId, string>> = {
  unmet: 'waits',
  seen: 'appears',
  fled: 'escapes',
  spared: 'is spared',
  killed: 'is killed',
  executed: 'is executed',
  prevailed: 'wins the feud',
  raided: 'brings the forge down',
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function replayTitle({
  clanName,
  scenario,
  tier,
}: Pick<ReplaySummary, 'clanName' | 'scenario' | 'tier'>): string {
  return `${clanName}, tier ${tier}${scenario === 'rift' ? '' : ` ${scenario}`}`;
}

export function momentText(moment: Moment, names: readonly string[]): string {
  switch (moment.kind) {
    case 'node':
      return capitalised(moment.objective);
    case 'down':
      return `${names[moment.seat]} goes down`;
    case 'pick':
      return `${names[moment.seat]} picks ${moment.upgrade}`;
    case 'champion':
      return `${moment.name} ${FATE_WORDS[moment.fate]}`;
  }
}

export function replayFileTitle(summary: ReplaySummary): string {
  return `${replayTitle(summary)} ${summary.names.join(' ')}`;
}
