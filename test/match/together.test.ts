import { expect, test } from 'vitest';
import { Match } from '../../src/match/match.ts';
import { recordReplay } from '../../src/match/replay/record.ts';
import { verifyReplay } from '../../src/match/replay/verify.ts';
import { agree } from '../../tools/netsim/party.ts';
import { oneNodeRules } from '../support/short-rules.ts';
import { playTogether } from './desync/support.ts';
import { opened } from './support.ts';

function recordTogether(players, quirksOf = () => ({}), scenario = {}) {
  const writers = [];
  const record = (machine) => ({
    ...quirksOf(machine),
    onRun: (run) => (writers[machine] = recordReplay(run, () => {})),
  });
  return { writers, ...playTogether(players, record, scenario) };
}

test('after a split and a late join, every replay holds the winning log, and no invite', async () => {
  const { party, matches, writers, reach, until } = recordTogether(3);
  reach(100);
  const mend = party.network.cut((from, to) => (from === 2) !== (to === 2));
  reach(460);
  const losing = writers[2].parts.slice(0, 5);
  expect(losing).not.toEqual(writers[0].parts.slice(0, 5));
  mend();
  until(() => agree(party.present));
  const late = party.join(3);
  until(() => late.room.seat === 3);
  reach(150 * Math.ceil(matches[0].run.tick / 150 + 1));
  const file = writers[0].bytes();
  for (const writer of writers) expect(Buffer.compare(writer.bytes(), file)).toBe(0);
  const replay = await opened(file);
  expect(verifyReplay(replay)).toMatchObject({
    ok: true,
    complete: false,
    hash: matches[0].run.chainAt(replay.log.length),
  });
  expect(replay.log.at(replay.log.length).seats).toHaveLength(4);
  const entries = Array.from({ length: replay.log.length }, (_, index) => replay.log.at(index + 1));
  expect(JSON.stringify([replay.setup, entries])).not.toMatch(
    new RegExp(`${party.invite}|${late.room.status().watchKey}|machine \\d`),
  );
});

test('a peer that is behind when the host goes again still reaches the outcome', async () => {
  class Slow extends Match {
    override advance(nowMs) {
      if (this.run?.tick > 60) this.run.advance = () => false;
      return super.advance(nowMs);
    }
  }
  const scenario = { scenario: 'rift', rules: oneNodeRules() };
  const { party, peers, matches, writers, until } = recordTogether(
    2,
    (machine) => (machine ? { Match: Slow } : {}),
    scenario,
  );
  until(() => matches[0].run.isOver);
  party.clock.run(1_000);
  expect(matches[1].run.isOver).toBe(false);
  peers[0].room.again();
  peers[0].tab.wake();
  until(() => matches[1].run === null);
  expect(Buffer.compare(writers[1].bytes(), writers[0].bytes())).toBe(0);
  expect(verifyReplay(await opened(writers[1].bytes())).outcome.result).toBe('won');
});
