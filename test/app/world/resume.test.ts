import 'fake-indexeddb/auto';
import { expect, onTestFinished, test } from 'vitest';
import { Guild } from '../../../src/app/world/guild.ts';
import { Vault } from '../../../src/app/world/vault.ts';
import { accept } from '../../../src/result.ts';
import { soloMatch } from '../../match/support.ts';
import { shortRules } from '../../support/short-rules.ts';
import { newWorld, valueOf } from '../../support/worlds.ts';

test('an echo keeps the nodes that it fought before its solo run was picked up again', async () => {
  const vault = new Vault('resumed', newWorld(1).save);
  onTestFinished(() => vault.close());
  const guild = new Guild(vault);
  const profile = { name: 'Ash', ...guild.hero.value };
  const setup = await guild.host([profile], shortRules());
  const onRun = (run) => guild.follow(run);
  const finishes = (nodes: number) => (run) => run?.outcome().nodes.length >= nodes;

  const { log } = soloMatch({ profile, setup, onRun }).playUntil(finishes(1));
  soloMatch({ from: { log, seat: 0 }, profile, onRun }).playUntil(finishes(2));
  await guild.giveUp();

  const { echoes } = valueOf(await vault.update(accept));
  expect(echoes[0].deeds).toMatchObject([{ type: 'fought', battles: { length: 2 } }]);
});
