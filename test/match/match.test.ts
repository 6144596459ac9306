import { expect, test } from 'vitest';
import { botTick } from '../../src/match/input.ts';
import { recordReplay } from '../../src/match/replay/record.ts';
import { verifyReplay } from '../../src/match/replay/verify.ts';
import { encodeSetup } from '../../src/match/setup.ts';
import { isPractice, practiceLog } from '../../src/match/watch/practice.ts';
import { Log } from '../../src/net/log.ts';
import { Control } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { oneNodeRules } from '../support/short-rules.ts';
import { opened, sampleRun, soloMatch } from './support.ts';

test('a run is recorded to the tick that ends it, and verifies to the same outcome', async () => {
  let writer;
  const onRun = (run) => (writer = recordReplay(run, () => {}));
  const { playUntil } = soloMatch({ scenario: 'rift', rules: oneNodeRules(), onRun });
  const run = playUntil((current) => current?.isOver);
  const verdict = verifyReplay(await opened(writer.bytes()));
  expect(verdict).toMatchObject({ ok: true, complete: true, ticks: run.tick, outcome: run.outcome() });
  expect(verdict.outcome.result).not.toBe('playing');
  expect(run.members).toMatchObject([{ seat: 0, name: 'Ash', isBot: false }]);
  expect(Buffer.from(writer.bytes()).includes('a secret of this tab')).toBe(false);
});

test('after a repair the replay holds the healed hashes', async () => {
  let writer;
  const { match, playTo } = soloMatch({ onRun: (run) => (writer = recordReplay(run, () => {})) });
  const run = playTo(200);
  run.sim.checkpoints.chain ^= 1n;
  playTo(460);
  expect(verifyReplay(await opened(writer.bytes())).ok).toBe(false);
  run.rerunFrom(200);
  playTo(500);
  match.leave();
  expect(verifyReplay(await opened(writer.bytes()))).toMatchObject({ ok: true, complete: true, ticks: run.tick });
});

test('a setup that cannot be played ends the match with the reason', () => {
  const { match, playUntil } = soloMatch({ tier: 99 });
  playUntil(() => match.error);
  expect(match.error).toMatch(/tier/);
  expect(match.room.status().phase).toBe('closed');
});

test('play from here takes one seat at that tick, leaves the rest to bots, and catches up in slices', async () => {
  const { log, bytes } = sampleRun(300, { scenario: 'endless' });
  const { setup, hashes } = await opened(bytes);
  const { playUntil, playTo } = soloMatch({ from: { log: practiceLog(log, setup.run, 240, 'x'), seat: 2 } });
  expect(
    playUntil(
      (run) => run?.tick > 0,
      () => false,
    ).tick,
  ).toBe(1);
  const run = playTo(300);
  expect(run.chainAt(240)).toBe(hashes.get(240));
  expect(run.chainAt(300)).not.toBe(hashes.get(300));
  expect([...run.view.heroes.control.slice(0, 4)]).toEqual([Control.Bot, Control.Bot, Control.Human, Control.Bot]);
  expect([isPractice(run.setup.runId), run.setup.world]).toEqual([true, null]);
});

test('play from here also works on a headless run, whose log seats nobody', () => {
  const run = scenarioSetup({ players: 3 });
  const log = new Log(encodeSetup({ runId: 'headless', run, world: null }));
  while (log.length < 60) log.append(botTick(3));
  const { view } = soloMatch({ from: { log: practiceLog(log, run, 60, 'x'), seat: 1 } }).playTo(120);
  expect([...view.heroes.control.slice(0, 4)]).toEqual([Control.Bot, Control.Human, Control.Bot, Control.Empty]);
});
