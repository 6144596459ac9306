import { Match } from '../../src/match/match.ts';
import { encodeProfile } from '../../src/match/profile.ts';
import { openReplay } from '../../src/match/replay/open.ts';
import { TICK_MS } from '../../src/net/limits.ts';
import { openRoom } from '../../src/net/room.ts';
import { COMMAND_CODEC, holding } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { playSample } from '../../tools/replay/sample.ts';
import { shortRules } from '../support/short-rules.ts';

export const startSim = await loadSim();

export function sampleRun(ticks, options = {}) {
  return playSample(startSim, scenarioSetup({ seed: 3, rules: shortRules(), ...options }), ticks);
}

export async function opened(bytes) {
  const replay = await openReplay(bytes, () => Promise.reject(new Error('no frozen sims')));
  if (!replay.ok) throw new Error(replay.error);
  return replay.value;
}

const ASH = { name: 'Ash', archetype: 'ranger', level: 1, echo: null };

/** A real solo room on a virtual clock, whose player walks in circles. */
export function soloMatch({ from = undefined, onRun = undefined, profile = ASH, setup = undefined, ...options } = {}) {
  let nowMs = 0;
  const room = openRoom({
    entry: { type: 'solo', from },
    build: 'test',
    codec: COMMAND_CODEC,
    entropy: new Uint8Array(32),
    seatSecret: 'a secret of this tab',
    profile: encodeProfile(profile),
    sample: () => ({ held: holding(Math.floor(nowMs / 20) & 255, null), presses: [] }),
  });
  const match = new Match({ room, startSim, build: { id: 'test', commit: 'unknown' }, engine: 'node', onRun });
  const playUntil = (isDone, hasTime = undefined) => {
    for (let turns = 0; !isDone(match.run); turns++) {
      if (turns > 20_000) throw new Error('the match made no progress');
      match.advance((nowMs += TICK_MS / 2), hasTime);
    }
    return match.run;
  };
  match.advance(nowMs, () => false);
  const run = scenarioSetup({ players: 1, scenario: 'endless', ...options });
  if (!from) match.start(setup ?? { runId: 'solo', run, world: null });
  return { match, playUntil, playTo: (tick) => playUntil((run) => run?.tick >= tick) };
}
