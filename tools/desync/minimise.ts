/** Delta debugging for logs: keeps any simpler one that still diverges at the same checkpoint. */
import type { Divergence } from '../../src/match/desync/history.ts';
import { isCommand, NEUTRAL, type SeatInput, type Tick } from '../../src/net/tick.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';

export interface Candidate {
  readonly setup: RunSetup;
  readonly ticks: readonly Tick[];
}

export type Check = (candidate: Candidate) => Promise<Divergence | null> | Divergence | null;

interface Minimum extends Candidate {
  readonly first: Divergence;
  readonly trials: number;
  /** False when the trials ran out while there was more to try. */
  readonly isMinimal: boolean;
}

export function isBusy(input: SeatInput): boolean {
  return isCommand(input) && (input.held !== NEUTRAL.held || input.presses.length > 0);
}

function calmed(tick: Tick, isChosen: (seat: number) => boolean = () => true): Tick {
  return { ...tick, seats: tick.seats.map((input, seat) => (isCommand(input) && isChosen(seat) ? NEUTRAL : input)) };
}

/** The boldest cuts come first. Each is made from the best so far, which can change between one and the next. */
function* simplifications(best: () => Candidate): Generator<Partial<Candidate>> {
  const edited = (edit: (tick: Tick, index: number) => Tick | []): Partial<Candidate> => ({
    ticks: best().ticks.flatMap(edit),
  });
  yield edited((tick) => ({ ...tick, events: [] }));
  yield edited((tick) => calmed(tick));
  for (let seats = 1; seats < best().setup.heroes.length; seats++) {
    const { setup } = best();
    const heroes = setup.heroes.slice(0, seats);
    if (!heroes.some(Boolean)) continue;
    const fewer = edited((tick) => ({ ...tick, seats: tick.seats.slice(0, seats) }));
    yield { ...fewer, setup: { ...setup, heroes, claimants: setup.claimants.filter(({ seat }) => seat < seats) } };
  }
  for (let chosen = 0; chosen < best().setup.heroes.length; chosen++) {
    yield edited((tick) => calmed(tick, (seat) => seat === chosen));
  }
  for (let size = best().ticks.length - 1; size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < best().ticks.length; start += size) {
      const isInside = (index: number): boolean => index >= start && index < start + size;
      yield edited((tick, index) => (isInside(index) ? [] : tick));
      yield edited((tick, index) => (isInside(index) ? calmed(tick) : tick));
    }
  }
}

/** Null when the log does not diverge to begin with. `identify` gives equal candidates equal keys. */
export async function minimise(
  original: Candidate,
  check: Check,
  identify: (candidate: Candidate) => string,
  mostTrials: number,
): Promise<Minimum | null> {
  let first = await check(original);
  if (!first) return null;
  let best = { ...original, ticks: original.ticks.slice(0, first.tick) };
  const tried = new Set([identify(best)]);
  let trials = 1;
  for (let before = null; before !== best;) {
    before = best;
    for (const change of simplifications(() => best)) {
      const candidate = { ...best, ...change };
      const key = identify(candidate);
      if (candidate.ticks.length === 0 || tried.has(key)) continue;
      if (trials === mostTrials) return { ...best, first, trials, isMinimal: false };
      tried.add(key);
      trials++;
      const found = await check(candidate);
      if (found?.checkpoint !== first.checkpoint) continue;
      first = found;
      best = { ...candidate, ticks: candidate.ticks.slice(0, found.tick) };
      tried.add(identify(best));
    }
  }
  return { ...best, first, trials, isMinimal: true };
}
