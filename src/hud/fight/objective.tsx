import type { JSX } from 'preact';
import { CLAN_COLOURS, SEAT_COLOURS } from '../../render/palette.ts';
import { Action, NodeResult, Rank, Stage } from '../../sim/rift/codes.ts';
import { bossName } from '../../sim/rift/queries.ts';
import { ROLES } from '../../sim/rift/setup.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { clockText } from '../kit/format.ts';
import { Glyph } from '../kit/glyph.tsx';
import { Meter } from '../kit/meter.tsx';
import type { Briefing } from './briefing.ts';

interface NamedProps {
  readonly view: RiftView;
  readonly names: readonly string[];
}

function Course({ view: { run, nodes, setup } }: { view: RiftView }): JSX.Element {
  return (
    <span class="course" role="img" aria-label={`Node ${run.node + 1} of ${setup.rules.run.nodes.length}`}>
      {setup.rules.run.nodes.map((kind, node) => (
        <i key={node} class={nodes.result[node] === NodeResult.Won ? 'done' : node === run.node ? 'now' : ''}>
          <Glyph name={kind} />
        </i>
      ))}
    </span>
  );
}

function BossBar({ view, names, row }: NamedProps & { row: number }): JSX.Element {
  const { enemies, bosses, setup, book } = view;
  const [rank, role] = [enemies.rank[row], bosses.role[row]];
  const name = bossName(view, row) ?? names[role];
  const phases = book.moves[enemies.kind[row]].length;
  const note =
    rank === Rank.Guardian
      ? `phase ${bosses.phase[row] + 1} of ${phases}`
      : rank === Rank.Champion
        ? setup.champions[ROLES[role]]?.rank
        : '';
  const colour = rank === Rank.Duellist ? SEAT_COLOURS[role] : CLAN_COLOURS[setup.clan];
  return (
    <div class="boss">
      <b class="name">{name}</b>
      <small>{enemies.action[row] === Action.Fleeing ? 'fleeing' : note}</small>
      <Meter share={enemies.hp[row] / bosses.maxHp[row]} label={name} colour={colour} />
    </div>
  );
}

export function ObjectivePanel({ view, names, briefing }: NamedProps & { briefing: Briefing }): JSX.Element {
  const { title, task, bar, clockTicks, isUrgent } = briefing;
  const bossCount = view.run.stage === Stage.Verdict ? 0 : view.run.bossCount;
  return (
    <section class="objective">
      <header>
        {view.setup.scenario === 'rift' && <Course view={view} />}
        <h2>{title}</h2>
        <time class={isUrgent ? 'urgent' : ''}>{clockText(clockTicks)}</time>
      </header>
      {bar && (
        <div class="labelled">
          <Meter share={bar.share} label={bar.label} colour="#8462ee" />
          <b>
            {bar.label} {Math.floor(bar.share * 100)}%
          </b>
        </div>
      )}
      <p>{task}</p>
      <div class="bosses">
        {Array.from({ length: bossCount }, (_, row) => (
          <BossBar key={row} view={view} names={names} row={row} />
        ))}
      </div>
    </section>
  );
}
