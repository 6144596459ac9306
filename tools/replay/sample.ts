/** A replay as people would make it, for measuring: every seat sends commands, with a hand on the mouse throughout. */
import { Log } from '../../src/net/log.ts';
import type { LogEvent } from '../../src/net/tick.ts';
import { Playback } from '../../src/match/playback.ts';
import { encodeProfile } from '../../src/match/profile.ts';
import { writeReplay } from '../../src/match/replay/write.ts';
import { encodeSetup } from '../../src/match/setup.ts';
import { isOver } from '../../src/sim/rift/queries.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import type { StartSim } from '../../src/sim/rift/sim.ts';
import { simulatedPlayer } from './player.ts';

export interface Sample {
  readonly log: Log;
  /** By tick, from playing straight through. */
  readonly chains: readonly bigint[];
  readonly bytes: Uint8Array;
}

/** Plays until the run is over or has so many ticks. */
export function playSample(startSim: StartSim, run: RunSetup, mostTicks: number): Sample {
  const log = new Log(encodeSetup({ runId: `sample-${run.seed}`, run, world: null }));
  const playback = new Playback(startSim(run), log);
  const { view, checkpoints } = playback.sim;
  const players = run.heroes.map((_, seat) => simulatedPlayer(run.seed + seat));
  const joins = run.heroes.map((hero, seat): LogEvent => {
    const profile = encodeProfile({ ...hero!, name: `Player ${seat + 1}`, echo: null });
    return { type: 'join', seat, key: String(seat).repeat(64), profile, late: false };
  });
  const chains = [checkpoints.chain];
  while (log.length < mostTicks && !isOver(view)) {
    const seats = players.map((play, seat) => play(view, seat));
    log.append({ seats, paused: false, events: log.length === 0 ? joins : [] });
    playback.step();
    chains.push(checkpoints.chain);
  }
  return { log, chains, bytes: writeReplay(log, (tick) => chains[tick]) };
}
