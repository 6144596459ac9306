/** The events of recent ticks that the HUD speaks of. A view holds only those of its own tick. */
import { Fate, Rank } from '../../sim/rift/codes.ts';
import { Event } from '../../sim/rift/events.ts';
import { ROLES } from '../../sim/rift/setup.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';

export interface Ping {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly tick: number;
}

interface Line {
  readonly text: string;
  readonly tick: number;
  /** The hero whose name goes before the text. */
  readonly seat?: number;
}

const SHOWN_TICKS = 4 * TICKS_PER_SECOND;
const MOST_LINES = 3;

const FATE_TEXTS: Readonly<Record<number, string>> = {
  [Fate.Fled]: 'escaped, and will remember this',
  [Fate.Spared]: 'was spared',
  [Fate.Killed]: 'is dead',
  [Fate.Executed]: 'was executed. The clan will hear of it',
  [Fate.Prevailed]: 'won the feud',
  [Fate.Raided]: 'sacked your forge',
};

function lineOf({ events, setup }: RiftView, index: number): Omit<Line, 'tick'> | undefined {
  const [seat, value] = [events.seat[index], events.value[index]];
  switch (events.kind[index]) {
    case Event.Downed:
      return { seat, text: 'is down' };
    case Event.Revived:
      return { seat, text: 'is back up' };
    case Event.Arrival:
      return value === Rank.Elite ? { text: 'An elite has come through' } : undefined;
    case Event.Surge:
      return { text: 'They are closing in' };
    case Event.Enrage:
      return { text: 'The clan is enraged' };
    case Event.BossPhase:
      return { text: `Phase ${value + 1}` };
    case Event.Fate:
      return value in FATE_TEXTS
        ? { text: `${setup.champions[ROLES[events.detail[index]]]?.name} ${FATE_TEXTS[value]}` }
        : undefined;
    default:
      return undefined;
  }
}

export class News {
  lines: Line[] = [];
  pings: Ping[] = [];

  /** Call once after each tick that is shown. */
  note(view: RiftView): void {
    const { events } = view;
    const { tick } = view.run;
    for (let index = 0; index < events.count; index++) {
      const line = lineOf(view, index);
      if (line)
        this.lines = [
          ...this.lines.filter(({ text, seat }) => text !== line.text || seat !== line.seat),
          { ...line, tick },
        ];
      if (events.kind[index] !== Event.Ping) continue;
      const ping = { seat: events.seat[index], x: events.x[index], y: events.y[index], tick };
      this.pings = [...this.pings.filter(({ seat }) => seat !== ping.seat), ping];
    }
    const isFresh = (item: Line | Ping): boolean => tick - item.tick < SHOWN_TICKS;
    this.lines = this.lines.filter(isFresh).slice(-MOST_LINES);
    this.pings = this.pings.filter(isFresh);
  }

  clear(): void {
    this.lines = [];
    this.pings = [];
  }
}
