/** The squad as it will stand at the first tick, worked out by the sim's own stat function. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ONE } from '../../sim/core/scaled.ts';
import type { RunSetup } from '../../sim/rift/setup.ts';
import {
  baseStats,
  buildSquad,
  contributions,
  parLevel,
  powerRating,
  resolveStats,
  type Contribution,
} from '../../sim/rift/stats.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import { readOffer, setupFor } from '../../sim/world/offer.ts';
import type { Recruit } from '../../sim/world/squad.ts';
import { DEFAULT_WEIGHTS } from '../../sim/world/weights.ts';
import { STAT_NAMES } from '../fight/stat-text.ts';
import { countText } from '../kit/format.ts';
import { archetypeName } from './parts.tsx';

interface SquadPowerProps {
  /** As the host has published it. */
  readonly offer: string;
  /** By seat. */
  readonly members: readonly Recruit[];
  readonly rules: Rules;
}

const SHOWN = ['attack', 'defence', 'maxHp'] as const;

export function modifierText({ stat, by, amount }: Pick<Contribution, 'stat' | 'by' | 'amount'>): string {
  const change = by === 'adding' ? amount : ((amount - ONE) * 100) / ONE;
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}${by === 'adding' ? '' : '%'} ${STAT_NAMES[stat].toLowerCase()}`;
}

function alphaText({ claimants, rules }: RunSetup, members: readonly Recruit[]): string {
  const [first, second] = claimants.map(({ seat, epithet }) => `${members[seat].name} ${rules.alpha[epithet].name}`);
  if (second) return `${first} and ${second} will duel to lead. The winner’s bonuses come on top of these.`;
  if (first) return `${first} is the alpha. ${rules.alpha.pack.text}`;
  const { renown, battles } = DEFAULT_WEIGHTS.alpha;
  return `No alpha yet: an echo needs ${renown} renown and ${battles} battles to lead.`;
}

export function SquadPower({ offer: text, members, rules }: SquadPowerProps): JSX.Element | null {
  const offer = useMemo(() => readOffer(text), [text]);
  if (!offer) return null;
  const setup = setupFor(offer, members, rules, DEFAULT_WEIGHTS);
  const squad = buildSquad(setup);
  const stats = members.map((_, seat) => resolveStats(rules, squad, seat));
  const par = parLevel(rules, offer.tier);
  return (
    <div class="stack tight world-power">
      <div class="world-power-row world-kicker">
        <span>Hero</span>
        <span>Attack</span>
        <span>Defence</span>
        <span>Health</span>
        <span>Rating</span>
      </div>
      {members.map((member, seat) => {
        const build = squad[seat]!;
        const base = baseStats(rules, build);
        return (
          <details key={seat} data-seat={seat}>
            <summary class="world-power-row">
              <span class="name">
                {setup.claimants.some((claimant) => claimant.seat === seat) && <span class="gold">♛ </span>}
                {member.name} <span class={`small ${build.level < par ? 'warn' : 'muted'}`}>level {build.level}</span>
              </span>
              {SHOWN.map((stat) => (
                <span key={stat} data-stat={stat}>
                  {countText(stats[seat][stat])}
                </span>
              ))}
              <b class="gold">{countText(powerRating(rules, stats[seat]))}</b>
            </summary>
            <ul class="world-list small muted">
              <li>
                <b>
                  {archetypeName(member.archetype)}, level {build.level}
                </b>{' '}
                {base.attack} power, {base.defence} defence, {countText(base.maxHp)} health
                {build.level > member.level && ` (raised from level ${member.level} to the tier’s par)`}
              </li>
              {contributions(squad, seat).map((item, index) => (
                <li key={index}>
                  <b>{item.trait.name}</b> {modifierText(item)}
                </li>
              ))}
            </ul>
          </details>
        );
      })}
      <div class="row spread">
        <span class="small muted">
          Tier {offer.tier} is made for level {par}. Open a row to itemise it.
        </span>
        <b>
          Squad power{' '}
          <span class="gold">{countText(stats.reduce((sum, hero) => sum + powerRating(rules, hero), 0))}</span>
        </b>
      </div>
      <p class={`small ${setup.claimants.length > 0 ? 'gold' : 'muted'}`}>{alphaText(setup, members)}</p>
    </div>
  );
}
