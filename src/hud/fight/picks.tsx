import type { JSX } from 'preact';
import { ONE } from '../../sim/core/scaled.ts';
import { offerOf, rankOf } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Upgrade } from '../../sim/rules/schema.ts';
import { ActionButton } from '../controls/action-button.tsx';
import { PICK_ACTIONS } from '../controls/bindings.ts';
import type { Controls } from '../controls/controls.ts';
import { Hint } from '../controls/labels.tsx';
import { Glyph } from '../kit/glyph.tsx';
import { changesFrom, STAT_NAMES, statText } from './stat-text.ts';

interface SeatProps {
  readonly view: RiftView;
  readonly seat: number;
}

function heldRank(view: RiftView, seat: number, id: string): number {
  return rankOf(
    view,
    seat,
    view.book.traits.findIndex((trait) => trait.id === id),
  );
}

function Gains({ view, seat, upgrade }: SeatProps & { upgrade: Upgrade }): JSX.Element {
  const { book, setup } = view;
  const rank = heldRank(view, seat, upgrade.id);
  const power = (of: number): string => `${Math.round((book.rankPowers[of] * 100) / ONE)}%`;
  const evolution = setup.rules.upgrades.find(
    ({ needs }) =>
      rank === 0 &&
      needs.includes(upgrade.id) &&
      needs.every((id) => id === upgrade.id || heldRank(view, seat, id) > 0),
  );
  return (
    <span class="pick-gains">
      {changesFrom(view, seat, upgrade).map(({ stat, before, after }) => (
        <span key={stat}>
          {STAT_NAMES[stat]} {statText(stat, before)} → <b>{statText(stat, after)}</b>
        </span>
      ))}
      {rank > 0 && upgrade.triggers.length > 0 && (
        <span>
          Power {power(rank)} → <b>{power(rank + 1)}</b>
        </span>
      )}
      {evolution && <span class="gold">Leads to {evolution.name}</span>}
    </span>
  );
}

export function Picks({ view, seat, controls }: SeatProps & { controls?: Controls }): JSX.Element | null {
  const offer = offerOf(view, seat);
  if (offer.length === 0) return null;
  const taken = view.heroes.picks[seat];
  const waiting = view.run.level - taken;
  const chosen = controls?.picked?.offer === taken ? controls.picked.choice : undefined;
  return (
    <div key={taken} class="picks">
      <h3>{waiting > 1 ? `Choose an upgrade · ${waiting} waiting` : 'Choose an upgrade'}</h3>
      {offer.map((upgrade, choice) => {
        const rank = heldRank(view, seat, upgrade.id);
        const isEvolution = upgrade.needs.length > 0;
        const state = chosen === undefined ? '' : chosen === choice ? 'chosen' : 'passed';
        return (
          <ActionButton
            key={choice}
            controls={controls}
            action={PICK_ACTIONS[choice]}
            class={`pick ${isEvolution ? 'evolution' : ''} ${state}`}
          >
            <span class="pick-head">
              <Glyph name={upgrade.id} />
              <span class="grow">
                <b>{upgrade.name}</b>
                <small>
                  {isEvolution ? 'Evolution' : rank === 0 ? 'New' : `Rank ${rank + 1} of ${upgrade.maxRank}`}
                </small>
              </span>
              {controls && <Hint action={PICK_ACTIONS[choice]} />}
            </span>
            <span class="pick-text">{upgrade.text}</span>
            <Gains view={view} seat={seat} upgrade={upgrade} />
          </ActionButton>
        );
      })}
    </div>
  );
}

function heldUpgrades(view: RiftView, seat: number): { upgrade: Upgrade; rank: number }[] {
  return view.setup.rules.upgrades
    .map((upgrade, number) => ({ upgrade, rank: rankOf(view, seat, view.book.firstUpgrade + number) }))
    .filter(({ rank }) => rank > 0);
}

export function Upgrades({ view, seat }: SeatProps): JSX.Element {
  return (
    <div class="upgrades">
      {heldUpgrades(view, seat).map(({ upgrade: { id, name, text, needs }, rank }) => (
        <span
          key={id}
          class={needs.length > 0 ? 'upgrade evolution' : 'upgrade'}
          role="img"
          title={`${name}, rank ${rank}. ${text}`}
        >
          <Glyph name={id} />
          {rank > 1 && <b>{rank}</b>}
        </span>
      ))}
    </div>
  );
}
