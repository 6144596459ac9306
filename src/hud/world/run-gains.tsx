/** After a run: what each of the player's echoes takes home, and what the world made of it. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RunOutcome } from '../../sim/rift/outcome.ts';
import { clanName, headlinesOf, type Headline } from '../../sim/world/chronicle.ts';
import { experienceFor, renownFor } from '../../sim/world/echoes.ts';
import { checkOffer, foeOf, type Offer } from '../../sim/world/offer.ts';
import { countText } from '../kit/format.ts';
import { Panel } from '../kit/panel.tsx';
import type { Desk } from './desk.ts';
import { Face, type Likeness } from './face.tsx';
import { Buy, EchoFigure, ExperienceMeter, Ore, renownText, tinted } from './parts.tsx';

interface RunGainsProps {
  readonly guild: Desk;
  readonly runId: string;
  /** The run's `world`, as its host sent it. */
  readonly offer: unknown;
  readonly outcome: RunOutcome;
  readonly members: readonly { readonly seat: number; readonly name: string }[];
}

type News = Pick<Headline, 'clan' | 'text'> & { readonly face?: Likeness };

/** The most striking first. */
const FATE_WORDS = {
  raided: 'brought the forge down',
  executed: 'was executed',
  killed: 'was slain',
  fled: 'escaped the hunt, and will remember',
  spared: 'knelt, was spared, and will remember',
  prevailed: 'won a feud',
  seen: 'still stands',
};

/** A guest has no copy of the host's world, so its news is what it saw. */
function witnessed(
  { nodes, clan, result, tier }: RunOutcome,
  offer: Offer | null,
  members: RunGainsProps['members'],
): News[] {
  const order = Object.keys(FATE_WORDS);
  const fates = nodes
    .flatMap(({ champions }) => champions)
    .sort((a, b) => order.indexOf(a.fate) - order.indexOf(b.fate))
    .map(({ name, role, fate, killerSeat }) => {
      const killer = members.find(({ seat }) => seat === killerSeat);
      const face = offer?.foes[role] ?? undefined;
      return { clan, face, text: `${name} ${FATE_WORDS[fate]}${killer ? ` by ${killer.name}` : ''}.` };
    });
  const text = `The guild ${result === 'won' ? 'closed a rift of' : 'was routed by'} ${clanName(clan)}, on tier ${tier}.`;
  return [...fates, { clan, text }].slice(0, 3);
}

export function RunGains({ guild, runId, offer, outcome, members }: RunGainsProps): JSX.Element | null {
  const world = guild.world.value;
  const { save, weights } = world;
  const hosted = save.runs.findLast(({ run }) => run === runId);
  const headlines = useMemo(() => hosted && headlinesOf(world, hosted), [world]);
  const earned = save.forge.findLast((entry) => entry.type === 'earned' && entry.run === runId);
  if (!earned) return null;
  const news: News[] =
    headlines?.map(({ champion, ...rest }) => ({ ...rest, face: champion && foeOf(world, champion) })) ??
    witnessed(outcome, checkOffer(offer), members);
  const wasGivenUp = world.echo.runs.some(({ run, result }) => run === runId && result === 'abandoned');
  const opened = save.runs.every((run) => run === hosted || run.tier + run.tiersUnlocked < world.highestTier);
  return (
    <div class="columns" id="gains">
      <Panel
        title="Spoils"
        actions={
          <b class="world-purse">
            <Ore amount={earned.ore} /> ore
          </b>
        }
      >
        {outcome.raidLanded && <p class="small bad">The raid landed, and took this run’s ore.</p>}
        {!outcome.raidLanded && outcome.result === 'routed' && <p class="small muted">A rout keeps half the ore.</p>}
        {wasGivenUp && <p class="small warn">You had given this run up, so only the fights before that count.</p>}
        {hosted && hosted.tiersUnlocked > 0 && opened && <p class="good">Tier {world.highestTier} is open.</p>}
        {[...new Set([world.echo, ...world.echoes])].flatMap((echo) => {
          const fought = echo.runs.findLast(({ run }) => run === runId);
          if (!fought) return [];
          const renown = fought.battles.reduce((sum, battle) => sum + renownFor(battle, weights), 0);
          return (
            <div key={echo.id} class="world-foe">
              <EchoFigure archetype={echo.archetype} />
              <div class="stack tight grow">
                <p>
                  <b>
                    <bdi>{echo.name}</bdi>, level {echo.level}
                  </b>{' '}
                  <span class="small good">
                    +{countText(experienceFor(fought, weights))} experience, +{renownText(renown)} renown
                  </span>
                </p>
                <ExperienceMeter echo={echo} weights={weights} />
                {echo.experience >= weights.experience.levels[echo.level] && (
                  <Buy guild={guild} order={{ type: 'level', id: echo.id }}>{`Raise to level ${echo.level + 1}`}</Buy>
                )}
              </div>
            </div>
          );
        })}
      </Panel>
      {news.length > 0 && (
        <Panel title={hosted ? 'Word from the clans' : 'Word from the host’s world'}>
          <ul class="stack tight world-list world-headlines">
            {news.map(({ clan, text, face }) => (
              <li key={text} class="world-foe" style={tinted(clan)}>
                {face ? <Face of={face} /> : <i class="world-emblem">⚑</i>}
                <p class="grow">{text}</p>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
