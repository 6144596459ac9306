/** What the viewer's bar shows of a run: its notable moments, and the damage dealt second by second. */
import { FATES, OBJECTIVES, Stage, type FateId, type ObjectiveId } from '../../sim/rift/codes.ts';
import { Event } from '../../sim/rift/events.ts';
import { damageDealt } from '../../sim/rift/outcome.ts';
import { bossName } from '../../sim/rift/queries.ts';
import { ROLES } from '../../sim/rift/setup.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';

export type Moment =
  | { readonly kind: 'node'; readonly objective: ObjectiveId }
  | { readonly kind: 'down'; readonly seat: number }
  | { readonly kind: 'pick'; readonly seat: number; readonly upgrade: string }
  | { readonly kind: 'champion'; readonly name: string; readonly fate: FateId };

export type Marker = Moment & { readonly tick: number };

function momentOf(view: RiftView, index: number): Moment | null {
  const { events, setup } = view;
  const seat = events.seat[index];
  const value = events.value[index];
  switch (events.kind[index]) {
    case Event.Downed:
      return { kind: 'down', seat };
    case Event.Picked:
      return { kind: 'pick', seat, upgrade: setup.rules.upgrades[value].name };
    case Event.Fate:
      return { kind: 'champion', name: setup.champions[ROLES[events.detail[index]]]!.name, fate: FATES[value] };
    default:
      return null;
  }
}

/** The part of a timeline that follows what was last passed on. */
export type Stretch = Pick<Timeline, 'ticks' | 'markers' | 'damage'>;

export class Timeline {
  /** The last tick noted. */
  ticks = 0;
  /** In order of tick. */
  readonly markers: Marker[] = [];
  /** By whole second, then by seat: the damage dealt up to then. */
  readonly damage: number[][] = [Array.from({ length: MAX_SEATS }, () => 0)];
  /** The tick at which each node's fight began. */
  private readonly fightTicks = new Map<number, number>();
  /** By enemy id, the tick at which each boss appeared. */
  private readonly bossTicks = new Map<number, number>();

  /** Call after each tick, in order. */
  note(view: RiftView): void {
    const { tick, node, stage, objective } = view.run;
    this.ticks = tick;
    if (stage === Stage.Fight && !this.fightTicks.has(node)) {
      this.fightTicks.set(node, tick);
      this.markers.push({ tick, kind: 'node', objective: OBJECTIVES[objective] });
    }
    for (let row = 0; row < view.run.bossCount; row++) {
      const name = this.bossTicks.has(view.enemies.id[row]) ? undefined : bossName(view, row);
      if (name === undefined) continue;
      this.bossTicks.set(view.enemies.id[row], tick);
      this.markers.push({ tick, kind: 'champion', name, fate: 'seen' });
    }
    for (let index = 0; index < view.events.count; index++) {
      const moment = momentOf(view, index);
      if (moment) this.markers.push({ ...moment, tick });
    }
    if (tick % TICKS_PER_SECOND === 0) this.damage.push(this.damage[0].map((_, seat) => damageDealt(view, seat)));
  }

  /** Hands over what has been noted since the last call, for another timeline to add. */
  takeStretch(): Stretch {
    return { ticks: this.ticks, markers: this.markers.splice(0), damage: this.damage.splice(1) };
  }

  addStretch({ ticks, markers, damage }: Stretch): void {
    this.ticks = ticks;
    this.markers.push(...markers);
    this.damage.push(...damage);
  }

  /** Forgets everything after a tick. */
  cut(tick: number): void {
    this.ticks = tick;
    this.markers.length = this.markers.findLastIndex((marker) => marker.tick <= tick) + 1;
    this.damage.length = Math.floor(tick / TICKS_PER_SECOND) + 1;
    for (const seen of [this.fightTicks, this.bossTicks]) {
      for (const [key, began] of seen) if (began > tick) seen.delete(key);
    }
  }
}
