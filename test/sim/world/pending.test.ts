import { expect, test } from 'vitest';
import { makeOffer } from '../../../src/sim/world/offer.ts';
import { openSlot, recordOutcome } from '../../../src/sim/world/pending.ts';
import { formatSave, parseSave } from '../../../src/sim/world/save.ts';
import { recruitOf } from '../../../src/sim/world/squad.ts';
import { foldWorld } from '../../../src/sim/world/world.ts';
import { newWorld, outcomeFor, settleAll, valueOf, WEIGHTS } from '../../support/worlds.ts';

const [host, guest] = [newWorld(1), newWorld(2)];
const offer = makeOffer(host);
const fighters = [host, guest].map(({ echo }, seat) => ({ ...recruitOf(echo), seat, fromNode: 0 }));
const hosting = openSlot(host.save, 'run', offer, WEIGHTS);
const won = outcomeFor(offer, { hunted: 'killed' });

test('nothing enters the ledgers until the run is settled, and a rewind leaves no trace', () => {
  const forked = recordOutcome(hosting, 'run', outcomeFor(offer, { hunted: 'executed' }, 4), fighters);
  expect({ ...forked, pending: [] }).toEqual(host.save);
  const reloaded = openSlot(valueOf(parseSave(formatSave(forked))), 'run', null, WEIGHTS);
  const settled = settleAll(recordOutcome(reloaded, 'run', won, fighters));
  expect(settled).toEqual(settleAll(recordOutcome(hosting, 'run', won, fighters)));
  expect(settled.runs).toMatchObject([{ run: 'run', tick: host.tick + 5, result: 'won' }]);
});

test('a settled run cannot be entered, recorded or settled again', () => {
  const settled = settleAll(recordOutcome(hosting, 'run', won, fighters));
  expect(settleAll(recordOutcome(openSlot(settled, 'run', offer, WEIGHTS), 'run', won, fighters))).toEqual(settled);
});

test('a guest takes home its echo’s gains, and its own world stands still', () => {
  const visit = settleAll(recordOutcome(openSlot(guest.save, 'run', null, WEIGHTS), 'run', won, fighters));
  expect(foldWorld(visit, WEIGHTS)).toMatchObject({
    tick: guest.tick,
    highestTier: 1,
    forge: { ore: guest.forge.ore + 100 },
    echo: { battles: 5, experience: 100, deeds: { kills: 25 } },
  });
  expect(visit.champions).toBe(guest.save.champions);
});

test('a late joiner is not credited with what its seat did before', () => {
  const late = fighters.map((fighter) => ({ ...fighter, fromNode: 3 }));
  const visit = settleAll(recordOutcome(openSlot(guest.save, 'run', null, WEIGHTS), 'run', won, late));
  expect(foldWorld(visit, WEIGHTS).echo.battles).toBe(2);
});

test('starting another run gives up the last, for its deeds and half its ore', () => {
  const next = openSlot(recordOutcome(hosting, 'run', outcomeFor(offer, {}, 2), fighters), 'next', null, WEIGHTS);
  expect(next).toMatchObject({
    pending: [{ run: 'next' }],
    runs: [{ nodes: 2, result: 'abandoned' }],
    forge: [{ ore: 20 }],
  });
  expect(settleAll(hosting)).toEqual(host.save);
});
