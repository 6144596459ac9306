import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { evaluate } from '../../sim/core/formula.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import { MAX_LEVEL } from '../../sim/rules/vocabulary.ts';
import { quote } from '../../sim/world/forge.ts';
import { makeOffer } from '../../sim/world/offer.ts';
import { musterSquad } from '../../sim/world/squad.ts';
import { Button } from '../kit/button.tsx';
import { Panel } from '../kit/panel.tsx';
import { Screen } from '../kit/screen.tsx';
import type { Desk } from './desk.ts';
import { ForgeEchoDialog } from './echo-dialogs.tsx';
import { EchoSheet } from './echo-sheet.tsx';
import { ForgeScene } from './forge-scene.tsx';
import { Buy, Ore } from './parts.tsx';
import { SavePanel, SaveTrouble, UnfinishedRun } from './save-panel.tsx';
import { modifierText, SquadPower } from './squad-power.tsx';
import './forge.css';

const USUAL_SQUAD = 4;

function buffText({ modifiers }: Rules['guildBuffs'][number], rank: number): string {
  return modifiers
    .map((modifier) => modifierText({ ...modifier, amount: evaluate(modifier.amount, { rank }) }))
    .join(', ');
}

function Hall({ guild, rules }: { guild: Desk; rules: Rules }): JSX.Element {
  const { forge, weights } = guild.world.value;
  const [now, next] = weights.forge.levels.slice(forge.level - 1);
  return (
    <section class="panel world-hall">
      <ForgeScene forge={forge} />
      <div class="stack tight">
        <h2>Forge, level {forge.level}</h2>
        <p class="small">
          Holds {now.echoes} echoes, and raises them to level {now.levelCap}.{' '}
          {next && (
            <span class="muted">
              Next: {next.echoes} echoes, level {next.levelCap}.
            </span>
          )}
        </p>
        <Buy guild={guild} order={{ type: 'forge' }}>
          Build up the forge
        </Buy>
      </div>
      <div class="stack tight">
        <h2>Guild, level {forge.guildLevel}</h2>
        <p class="small muted">Its buffs go to everyone who fights in your world.</p>
        <ul class="world-list small">
          {rules.guildBuffs.map((buff) => (
            <li key={buff.id} class={forge.guildLevel < buff.fromLevel ? 'muted' : ''}>
              <b>{buff.name}</b> {buffText(buff, Math.max(buff.fromLevel, forge.guildLevel))}
              {forge.guildLevel < buff.fromLevel && `, from level ${buff.fromLevel}`}
              {forge.guildLevel >= buff.fromLevel && forge.guildLevel < MAX_LEVEL && (
                <span class="muted"> (next {buffText(buff, forge.guildLevel + 1).split(' ')[0]})</span>
              )}
            </li>
          ))}
        </ul>
        <Buy guild={guild} order={{ type: 'guild' }}>
          Raise the guild
        </Buy>
      </div>
    </section>
  );
}

export function ForgeScreen({ guild, rules }: { guild: Desk; rules: Rules }): JSX.Element {
  const [isForging, setForging] = useState(false);
  const world = guild.world.value;
  const { ore, obstacle } = quote(world, { type: 'echo' });
  const squad = musterSquad(world, Math.min(USUAL_SQUAD, world.echoes.length));
  const purse = (
    <>
      <b id="ore" class="world-purse">
        <Ore amount={world.forge.ore} /> ore
      </b>
      <Button kind="primary" href="#map">
        To the war map
      </Button>
    </>
  );
  return (
    <Screen title="The forge" actions={purse}>
      <SaveTrouble guild={guild} />
      <UnfinishedRun guild={guild} />
      <Hall guild={guild} rules={rules} />
      <div class="world-echoes">
        {world.echoes.map((echo) => (
          <EchoSheet key={echo.id} guild={guild} echo={echo} rules={rules} />
        ))}
        <div class="world-mould">
          <p class="muted">An echo is a hero who lasts. Those you are not playing can fight beside you as bots.</p>
          <Button id="forge-echo" disabled={obstacle !== null} onClick={() => setForging(true)}>
            Forge an echo <Ore amount={ore!} />
          </Button>
          {obstacle && <span class="small muted">{obstacle}</span>}
        </div>
      </div>
      <div class="columns">
        <Panel title="Squad power">
          <SquadPower offer={JSON.stringify(makeOffer(world))} members={squad} rules={rules} />
        </Panel>
        <SavePanel guild={guild} />
      </div>
      {isForging && <ForgeEchoDialog guild={guild} onClose={() => setForging(false)} />}
    </Screen>
  );
}
