import type { Log } from '../../net/log.ts';
import type { RunOutcome } from '../../sim/rift/outcome.ts';
import type { Scenario } from '../../sim/rift/setup.ts';
import { CLANS, MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { membersOf } from '../profile.ts';
import type { MatchSetup } from '../setup.ts';
import { isPractice } from '../watch/practice.ts';

/** What a list shows of a replay, so that listing opens none of them. */
export interface ReplaySummary {
  readonly names: readonly string[];
  readonly scenario: Scenario;
  readonly tier: number;
  readonly clanName: string;
  readonly isPractice: boolean;
  readonly ticks: number;
  readonly complete: boolean;
  /** Null until a re-run has shown it. */
  readonly result: RunOutcome['result'] | null;
}

/** By seat. A headless run's log names nobody. */
export function seatNames(log: Log): string[] {
  const names = Array.from({ length: MAX_SEATS }, (_, seat) => `Bot ${seat + 1}`);
  for (const { seat, name } of membersOf(log)) names[seat] = name;
  return names;
}

export function summarise(
  log: Log,
  { run, runId }: MatchSetup,
  progress: Pick<ReplaySummary, 'ticks' | 'complete' | 'result'>,
): ReplaySummary {
  const { seats } = log.at(progress.ticks);
  return {
    ...progress,
    names: seatNames(log).filter((_, seat) => seats[seat] ?? run.heroes[seat]),
    scenario: run.scenario,
    tier: run.tier,
    clanName: run.rules.clans[CLANS.indexOf(run.clan)].name,
    isPractice: isPractice(runId),
  };
}
