import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { baseStats } from '../../sim/rift/stats.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import { ARCHETYPES, MAX_LEVEL } from '../../sim/rules/vocabulary.ts';
import { isEligible } from '../../sim/world/alpha.ts';
import type { Echo } from '../../sim/world/echoes.ts';
import { Button } from '../kit/button.tsx';
import { countText } from '../kit/format.ts';
import { report, type Desk } from './desk.ts';
import { CarryDialog, RenameDialog } from './echo-dialogs.tsx';
import { archetypeName, Buy, EchoFigure, ExperienceMeter, renownText } from './parts.tsx';

const STATS = [
  ['attack', 'Power'],
  ['defence', 'Defence'],
  ['maxHp', 'Health'],
] as const;

/** One echo at the forge: what it is, what it has done, and what its next level would give. */
export function EchoSheet({ guild, echo, rules }: { guild: Desk; echo: Echo; rules: Rules }): JSX.Element {
  const [dialog, setDialog] = useState<'rename' | 'carry' | null>(null);
  const { weights, echo: fielded } = guild.world.value;
  const { id, name, archetype, level, deeds } = echo;
  const [now, next] = [level, Math.min(MAX_LEVEL, level + 1)].map((at) =>
    baseStats(rules, { archetype: ARCHETYPES.indexOf(archetype), level: at }),
  );
  const tallies = {
    Renown: renownText(echo.renown),
    Battles: countText(echo.battles),
    Kills: countText(deeds.kills),
    'Elite kills': countText(deeds.eliteKills),
    Champions: countText(deeds.championKills),
    'Last stands': countText(deeds.lastStands),
    'Allies avenged': countText(deeds.avenged),
    'Routs survived': countText(deeds.routsSurvived),
  };
  const close = (): void => setDialog(null);
  return (
    <article class="panel stack world-echo" data-echo={id} data-fielded={echo === fielded}>
      <header>
        <div class="world-plinth">
          <EchoFigure archetype={archetype} />
          <b title="Level">{level}</b>
        </div>
        <div class="stack tight grow">
          <h3>
            <bdi>{name}</bdi>{' '}
            {isEligible(echo, weights) && <span class="gold small">{rules.alpha[echo.epithet].name}</span>}
          </h3>
          <span class="world-kicker">
            {archetypeName(archetype)}
            {echo.isReigning && ' · reigning alpha'}
          </span>
          <div class="row small">
            {STATS.map(([stat, label]) => (
              <span key={stat}>
                <span class="muted">{label}</span> <b>{countText(now[stat])}</b>{' '}
                {next[stat] > now[stat] && (
                  <span class="good" title="At the next level">
                    +{next[stat] - now[stat]}
                  </span>
                )}
              </span>
            ))}
          </div>
        </div>
      </header>
      <ExperienceMeter echo={echo} weights={weights} />
      <Buy guild={guild} order={{ type: 'level', id }}>{`Raise to level ${level + 1}`}</Buy>
      <dl class="world-tallies">
        {Object.entries(tallies).map(([label, value]) => (
          <div key={label} data-tally={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <Button
          size="small"
          pressed={echo === fielded}
          onClick={() => void report(guild.order({ type: 'choose', choices: { echo: id } }))}
        >
          {echo === fielded ? 'You play this one' : 'Play this one'}
        </Button>
        <Button kind="quiet" size="small" onClick={() => setDialog('rename')}>
          Rename
        </Button>
        <Button kind="quiet" size="small" onClick={() => setDialog('carry')}>
          Carry
        </Button>
      </div>
      {dialog === 'rename' && <RenameDialog guild={guild} echo={echo} onClose={close} />}
      {dialog === 'carry' && <CarryDialog guild={guild} echo={echo} onClose={close} />}
    </article>
  );
}
