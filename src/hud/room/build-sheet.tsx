import type { JSX } from 'preact';
import { squadOf } from '../../sim/rift/queries.ts';
import { baseStats, resolveStats } from '../../sim/rift/stats.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { STATS } from '../../sim/rules/vocabulary.ts';
import { STAT_NAMES, statText } from '../fight/stat-text.ts';
import { Glyph } from '../kit/glyph.tsx';

/** Everything that a hero has, and the stats that come of it. */
export function BuildSheet({ view, seat }: { view: RiftView; seat: number }): JSX.Element | null {
  const { rules, tier } = view.setup;
  const squad = squadOf(view);
  const build = squad[seat];
  if (!build) return null;
  const [base, stats] = [baseStats(rules, build), resolveStats(rules, squad, seat)];
  const perils = [view.book.clan, ...rules.hazards.filter(({ fromTier }) => fromTier <= tier)];
  return (
    <div class="columns">
      <div class="stack tight small">
        {build.traits.map(({ trait: { id, name, text }, rank }) => (
          <p key={id}>
            <b class="gold">
              <Glyph name={id} /> {name} {rank > 1 && rank}
            </b>{' '}
            {text}
          </p>
        ))}
        {perils.map(({ name, text }) => (
          <p key={name}>
            <b class="warn">{name}</b> {text}
          </p>
        ))}
      </div>
      <dl class="stat-list small">
        {STATS.filter((stat) => stats[stat] > 0).map((stat) => (
          <div key={stat} class="row spread">
            <dt class="muted">{STAT_NAMES[stat]}</dt>
            <dd class={stats[stat] > base[stat] ? 'good' : stats[stat] < base[stat] ? 'bad' : ''}>
              {statText(stat, stats[stat])}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
