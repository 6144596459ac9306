/** The real protocol, sim and save, on a simulated network. */
import 'fake-indexeddb/auto';
import { afterAll, expect, test } from 'vitest';
import { Guild } from '../../../src/app/world/guild.ts';
import { Vault } from '../../../src/app/world/vault.ts';
import { Match } from '../../../src/match/match.ts';
import { decodeProfile, encodeProfile } from '../../../src/match/profile.ts';
import { accept } from '../../../src/result.ts';
import { COMMAND_CODEC, NEUTRAL } from '../../../src/sim/rift/command.ts';
import { loadSim } from '../../../src/sim/rift/sim.ts';
import { keptOutcomeSchema } from '../../../src/sim/world/ledgers.ts';
import { currentBuild } from '../../../tools/build/identity.ts';
import { Party, type Game } from '../../../tools/netsim/party.ts';
import { simulatedPlayer } from '../../../tools/replay/player.ts';
import { editRules, shortRules } from '../../support/short-rules.ts';
import { newWorld, valueOf } from '../../support/worlds.ts';

const shared = { startSim: await loadSim(), build: currentBuild(), engine: 'test' };
const vaults: Vault[] = [];
afterAll(() => vaults.forEach((vault) => vault.close()));

/** A page load on one of the machines, each of which has a save of its own. */
async function load(machine: number) {
  const vault = new Vault(`machine-${machine}`, newWorld(machine).save);
  vaults.push(vault);
  await vault.update(accept);
  const stored = () => vault.update(accept).then(valueOf);
  return { guild: new Guild(vault), stored };
}

test('each node counts once, as the winning log has it, through a split, a reload and a takeover', async () => {
  const pages = await Promise.all([0, 1, 2, 3].map(load));
  const party = new Party<Game & { match: Match }>(
    {
      codec: COMMAND_CODEC,
      profile: (machine) => encodeProfile({ name: `Peer ${machine}`, ...pages[machine].guild.hero.value }),
      create(room, machine) {
        const { guild } = pages[machine];
        const match = new Match({ ...shared, room, onRun: (run) => guild.follow(run) });
        const player = simulatedPlayer(machine);
        return {
          match,
          alarms: 0,
          get tick() {
            return match.run?.tick ?? 0;
          },
          chainAt: (tick) => match.run!.chainAt(tick),
          sample: () => (match.run && room.seat !== null ? player(match.run.view, room.seat) : NEUTRAL),
          start: () => match.start(setup),
          receive: (event, nowMs) => match.receive(event, nowMs),
          advance: (nowMs) => match.advance(nowMs),
          takeActions: () => match.takeActions(),
        };
      },
    },
    1,
    { rttMs: 60, jitterMs: 5, lossShare: 0 },
  );
  const seated = party.gather(3);
  const members = seated[0].room.status().members.map(({ profile }) => decodeProfile(profile));
  const rules = editRules(({ run }) => (run.campTicks = 240), shortRules());
  const setup = await pages[0].guild.host(members, rules);
  expect(party.start()).toBe(true);
  const outcomeAt = (machine: number) => keptOutcomeSchema.parse(seated[machine].game.match.run!.outcome());
  const until = (isDone: () => boolean) => expect(party.clock.runUntil(isDone, 600_000)).toBe(true);
  const finishes = (machine: number, nodes: number) =>
    until(() => (seated[machine].game.match.run?.outcome().nodes.length ?? 0) >= nodes);

  // The world's owner is cut off, finishes a node with bots, and loses that version when the two sides meet.
  const mend = party.network.cut((from, to) => (from === 0) !== (to === 0));
  finishes(0, 1);
  const [forked] = (await pages[0].stored()).pending[0].outcome!.nodes;
  mend();
  finishes(1, 2);
  until(() => seated[0].game.chainAt(300) === seated[1].game.chainAt(300));
  expect(outcomeAt(1).nodes[0]).not.toEqual(forked);

  // The new sequencer's tab reloads, and then the owner's does.
  for (const machine of [1, 0]) {
    seated[machine].tab.crash();
    await pages[machine].stored();
    pages[machine] = await load(machine);
    seated[machine] = party.join(machine);
    until(() => seated[machine].room.seat === machine && seated[machine].game.tick > 300);
  }
  expect(outcomeAt(2).result).toBe('playing');
  const spectator = party.watch(3);
  until(() => [...seated, spectator].every(({ game }) => game.match.run?.isOver));
  const outcome = outcomeAt(2);
  expect(outcome).toMatchObject({ result: 'won', nodes: { length: 5 } });
  expect((await pages[0].stored()).pending).toMatchObject([{ outcome }]);

  for (const { room, tab } of seated) {
    room.again();
    tab.wake();
  }
  until(() => seated.every(({ game }) => game.match.run === null));
  for (const machine of [0, 1, 2]) {
    const save = await pages[machine].stored();
    const battles = outcome.nodes.map(({ heroes }) => ({ damageDealt: heroes[machine].damageDealt }));
    expect(save).toMatchObject({ pending: [], forge: [{ ore: outcome.ore }], echoes: [{ deeds: [{ battles }] }] });
    expect(pages[machine].guild.world.value.tick - newWorld(machine).tick).toBe(machine === 0 ? 5 : 0);
  }
  expect(await pages[3].stored()).toEqual(newWorld(3).save);
});
