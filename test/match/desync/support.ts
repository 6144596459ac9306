import { expect } from 'vitest';
import { readReport } from '../../../src/match/desync/report.ts';
import { Match, type MatchOptions } from '../../../src/match/match.ts';
import { encodeProfile } from '../../../src/match/profile.ts';
import { COMMAND_CODEC, NEUTRAL } from '../../../src/sim/rift/command.ts';
import { scenarioSetup, type ScenarioOptions } from '../../../src/sim/rift/scenario.ts';
import { loadSim } from '../../../src/sim/rift/sim.ts';
import { Party } from '../../../tools/netsim/party.ts';
import { simulatedPlayer } from '../../../tools/replay/player.ts';

export const startSim = await loadSim();

/** How one machine differs from a sound one. */
type Quirks = Partial<MatchOptions> & { Match?: typeof Match };

/** Real matches in a real room, on the simulated network. Machine `n` has seat `n`, and 0 is the sequencer. */
export function playTogether(players: number, quirksOf: (machine: number) => Quirks, scenario: ScenarioOptions = {}) {
  const kind = {
    codec: COMMAND_CODEC,
    profile: (machine) => encodeProfile({ name: `Peer ${machine}`, archetype: 'ranger', level: 1, echo: null }),
    create(room, machine) {
      const { Match: Kind = Match, ...quirks } = quirksOf(machine);
      const match = new Kind({ room, startSim, build: { id: 'test', commit: 'unknown' }, engine: 'Node', ...quirks });
      const player = simulatedPlayer(machine);
      return {
        match,
        get tick() {
          return match.run?.tick ?? 0;
        },
        get alarms() {
          return match.incidents.length;
        },
        chainAt: (tick) => match.run.chainAt(tick),
        sample: () => (match.run && room.seat !== null ? player(match.run.view, room.seat) : NEUTRAL),
        start() {
          match.start({
            runId: 'test',
            run: scenarioSetup({ scenario: 'endless', players, ...scenario }),
            world: null,
          });
        },
        receive: (event, nowMs) => match.receive(event, nowMs),
        advance: (nowMs) => match.advance(nowMs),
        takeActions: () => match.takeActions(),
      };
    },
  };
  const party = new Party(kind, 1, { rttMs: 120, jitterMs: 30, lossShare: 0.03 });
  const peers = party.gather(players);
  expect(party.start()).toBe(true);
  const until = (isDone: () => boolean, limitMs = 120_000) => expect(party.clock.runUntil(isDone, limitMs)).toBe(true);
  return {
    party,
    peers,
    matches: peers.map(({ game }) => game.match as Match),
    until,
    reach: (tick: number) => until(() => party.present.every(({ game }) => game.tick >= tick), 60_000 + 40 * tick),
    /** Until each of the first players has been told of so many desyncs. */
    settle: (count = 1) => until(() => peers.every(({ game }) => game.alarms >= count)),
  };
}

export function reportOf(match: Match, index = 0) {
  const report = readReport(match.incidents[index].report);
  if (!report.ok) throw new Error(report.error);
  return report.value;
}

/** A sim that moves hero 0 in the middle of a tick: always, as another engine might, or the first time only. */
export function faultySim(tick: number, { once = false, by = 1 } = {}): Quirks {
  let isSpent = false;
  return {
    startSim(setup, options) {
      const sim = startSim(setup, options);
      const step = sim.step.bind(sim);
      sim.step = (input, observe) =>
        step(input, (label, hash) => {
          observe?.(label, hash);
          if (label !== 'think' || sim.tick !== tick || isSpent) return;
          sim.fields.find(({ table, name }) => table === 'heroes' && name === 'x').column[0] += 64 * by;
          isSpent = once;
        });
      return sim;
    },
  };
}
