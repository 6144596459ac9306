import type { ComponentChildren, JSX } from 'preact';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { deedsOf, type HeroDeeds, type NodeOutcome, type RunOutcome } from '../../sim/rift/outcome.ts';
import { isSeated, seatsWhere } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { ARCHETYPES } from '../../sim/rules/vocabulary.ts';
import { Upgrades } from '../fight/picks.tsx';
import { clockText, countText } from '../kit/format.ts';
import { Glyph } from '../kit/glyph.tsx';
import { HeroPortrait } from '../kit/hero-portrait.tsx';
import { Meter } from '../kit/meter.tsx';
import { usePrimaryFocus } from '../kit/primary-focus.ts';

const FIGURES = [
  ['slain', 'Slain'],
  ['eliteKills', 'Elites'],
  ['damageTaken', 'Taken'],
  ['revives', 'Revives'],
  ['downs', 'Downs'],
] as const;

function total(view: RiftView, seat: number, deed: keyof HeroDeeds): number {
  return view.setup.rules.run.nodes.reduce((sum, _, node) => sum + deedsOf(view, node, seat)[deed], 0);
}

function Figures({ view, names }: Pick<ResultsProps, 'view' | 'names'>): JSX.Element {
  const seats = seatsWhere(view, isSeated);
  const best = (deed: keyof HeroDeeds): number => Math.max(1, ...seats.map((seat) => total(view, seat, deed)));
  return (
    <div class="panel scrolls">
      <table class="figures">
        <thead>
          <tr>
            <th>Hero</th>
            <th>Damage</th>
            {FIGURES.map(([deed, label]) => (
              <th key={deed} class="number">
                {label}
              </th>
            ))}
            <th>Upgrades</th>
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <span>
                  <HeroPortrait archetype={ARCHETYPES[view.heroes.archetype[seat]]} seat={seat} />
                  <span class="name">{names[seat]}</span>
                </span>
              </th>
              <td>
                {countText(total(view, seat, 'damageDealt'))}
                <Meter
                  share={total(view, seat, 'damageDealt') / best('damageDealt')}
                  label="Damage"
                  colour={SEAT_COLOURS[seat]}
                />
              </td>
              {FIGURES.map(([deed]) => {
                const value = total(view, seat, deed);
                const leads = seats.length > 1 && deed !== 'downs' && value === best(deed);
                return (
                  <td key={deed} class={leads ? 'number gold' : 'number'}>
                    {countText(value)}
                  </td>
                );
              })}
              <td>
                <Upgrades view={view} seat={seat} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function NodeCard({
  view,
  node: { objective, won, ticks, champions },
}: {
  view: RiftView;
  node: NodeOutcome;
}): JSX.Element {
  return (
    <li class={won ? '' : 'lost'}>
      <Glyph name={objective} />
      <b>{view.setup.rules.objectives[objective].name}</b>
      <small>{won ? clockText(ticks) : `Lost at ${clockText(ticks)}`}</small>
      {champions.map(({ role, name, fate }) => (
        <small key={role}>
          {name}: {fate}
        </small>
      ))}
    </li>
  );
}

interface ResultsProps {
  readonly view: RiftView;
  readonly outcome: RunOutcome;
  readonly names: readonly string[];
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Results({ view, outcome, names, actions, children }: ResultsProps): JSX.Element {
  const { setup, book, run } = view;
  const isSwarm = setup.scenario === 'swarm';
  usePrimaryFocus('#results .action-bar .primary');
  return (
    <main id="results" class="results" data-result={outcome.result}>
      <div class="screen stack">
        <header>
          <h1>{isSwarm ? `${countText(run.kills)} slain` : outcome.result === 'won' ? 'Victory' : 'Routed'}</h1>
          <p class="muted">
            {book.clan.name} ·{' '}
            {isSwarm
              ? `a swarm of ${countText(setup.swarmEnemies)}`
              : `tier ${setup.tier} · ${countText(run.kills)} slain`}{' '}
            · {clockText(outcome.ticks)}
          </p>
        </header>
        {!isSwarm && (
          <ol class="node-cards">
            {outcome.nodes.map((node, index) => (
              <NodeCard key={index} view={view} node={node} />
            ))}
          </ol>
        )}
        <Figures view={view} names={names} />
        {children}
        <footer class="action-bar">{actions}</footer>
      </div>
    </main>
  );
}
