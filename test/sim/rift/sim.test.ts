import { expect, test } from 'vitest';
import { isSelected, liveRows } from '../../../src/sim/core/tables.ts';
import { PHASES } from '../../../src/sim/rift/phases.ts';
import { isOver } from '../../../src/sim/rift/queries.ts';
import { CHECKPOINT_LABELS, parseSetup } from '../../../src/sim/rift/sim.ts';
import { scenarioSetup } from '../../../src/sim/rift/scenario.ts';
import { fightOf } from '../../../tools/desync/fights.ts';
import { runFor, start, startSim } from './arena.ts';

test('each tick has its checkpoints, and begins where the last one ended', () => {
  const sim = start({});
  runFor(sim, 200);
  const exit = sim.checkpoints.hashes[CHECKPOINT_LABELS.length - 1];
  runFor(sim, 1);
  expect(sim.checkpoints.labels).toEqual(['entry', 'commands', 'think', 'move', 'strike', 'direct', 'exit']);
  expect(sim.checkpoints.hashes[0]).toBe(exit);
  expect(sim.view.run.kills).toBeGreaterThan(5);
});

test('a phase writes only the columns that it declares', () => {
  const strays = new Set<string>();
  let changes = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const { setup, nextInput } = fightOf(seed);
    const sim = startSim(setup);
    const read = () => sim.fields.map((field) => Buffer.from(field.column.slice(0, liveRows(field)).buffer));
    let before = read();
    while (!isOver(sim.view)) {
      sim.step(nextInput(), (label) => {
        const writes = PHASES.find((phase) => phase.label === label)?.writes;
        if (!writes) return;
        const after = read();
        const changed = sim.fields.filter((_, index) => !before[index].equals(after[index]));
        for (const field of changed)
          if (!isSelected(field, writes)) strays.add(`${label} wrote ${field.table}.${field.name}`);
        changes += changed.length;
        before = after;
      });
    }
  }
  expect([...strays]).toEqual([]);
  expect(changes).toBeGreaterThan(10_000);
});

test('the hash covers the first and last row of a horde that is hashed in blocks', () => {
  const sim = start({ scenario: 'swarm', swarmEnemies: 20_000 });
  const hashes = [sim.hashState()];
  for (const row of [0, 19_999]) {
    sim.state.enemies.x[row]++;
    hashes.push(sim.hashState());
  }
  expect(new Set(hashes).size).toBe(3);
});

test('a snapshot that is cut short, or of another setup, is refused and changes nothing', () => {
  const sim = start({});
  const before = sim.hashState();
  const others = [new Uint8Array(3), sim.snapshot().subarray(0, -1), start({ scenario: 'swarm' }).snapshot()];
  for (const bytes of others) expect(sim.restore(bytes).ok).toBe(false);
  expect(sim.hashState()).toBe(before);
});

test('a bad setup is refused by the path of the bad value', () => {
  expect(parseSetup(JSON.parse(JSON.stringify(scenarioSetup()))).ok).toBe(true);
  expect(parseSetup({ ...scenarioSetup(), tier: 11 })).toMatchObject({
    error: 'tier: must be a whole number from 1 to 10',
  });
  expect(parseSetup({ ...scenarioSetup(), heroes: [null] })).toMatchObject({
    error: 'heroes: needs at least one hero',
  });
});
