/** Players and spectators of one room on a simulated network. Any game can sit on top. */

import { watchKeyOf } from '../../src/net/invite.ts';
import type { Entry, Room, RoomOptions } from '../../src/net/room-types.ts';
import { openRoom } from '../../src/net/room.ts';
import type { Command, CommandCodec } from '../../src/net/tick.ts';
import { Clock } from './clock.ts';
import { Dice } from './dice.ts';
import { Network, type Conditions } from './network.ts';
import { Switchboard } from './switchboard.ts';
import { Tab, type Driven } from './tab.ts';

/** One tab's game, around its room. */
export interface Game extends Driven {
  /** The last tick run. */
  readonly tick: number;
  /** The desyncs that it has been told of. */
  readonly alarms: number;
  chainAt(tick: number): bigint;
  sample(): Command;
  /** The host's call. */
  start(): void;
}

export interface GameKind<G extends Game> {
  readonly codec: CommandCodec;
  profile(machine: number): string;
  create(room: Room, machine: number, clock: Clock): G;
}

export interface Visitor<G extends Game = Game> {
  readonly machine: number;
  readonly room: Room;
  readonly game: G;
  readonly tab: Tab;
}

export type VisitOptions = Partial<Pick<RoomOptions, 'build' | 'seatSecret'>> & { readonly clockRate?: number };

const GATHER_MS = 60_000;
const PATIENCE_MS = 15_000;

export class Party<G extends Game = Game> {
  readonly clock = new Clock();
  readonly network: Network;
  readonly switchboard: Switchboard;
  /** Every tab ever opened, in order. */
  readonly visitors: Visitor<G>[] = [];
  invite = '';
  private readonly kind: GameKind<G>;
  private readonly dice: Dice;

  constructor(kind: GameKind<G>, seed: number, conditions: Conditions) {
    this.kind = kind;
    this.dice = new Dice(seed, 'entropy');
    this.network = new Network(this.clock, new Dice(seed, 'network'), conditions);
    this.switchboard = new Switchboard(this.network);
  }

  /** The tabs that are open on the room. */
  get present(): Visitor<G>[] {
    return this.visitors.filter(({ tab, room }) => tab.isAlive && room.status().phase !== 'closed');
  }

  /** The seat's secret belongs to the machine, so opening a second time there is a reload. */
  open(entry: Entry, machine: number, { clockRate, ...options }: VisitOptions = {}): Visitor<G> {
    const { kind } = this;
    const room = openRoom({
      entry,
      build: 'netsim',
      codec: kind.codec,
      entropy: this.dice.bytes(32),
      seatSecret: `machine ${machine}`,
      profile: kind.profile(machine),
      sample: () => game.sample(),
      ...options,
    });
    const game: G = kind.create(room, machine, this.clock);
    const visitor = { machine, room, game, tab: new Tab(this.clock, this.switchboard, machine, game, clockRate) };
    if (entry.type === 'host') this.invite = room.status().invite ?? '';
    this.visitors.push(visitor);
    return visitor;
  }

  join(machine: number, options?: VisitOptions): Visitor<G> {
    return this.open({ type: 'join', code: this.invite }, machine, options);
  }

  watch(machine: number): Visitor<G> {
    return this.open({ type: 'watch', code: watchKeyOf(this.invite) }, machine);
  }

  /** Fills a lobby one player at a time, so that machine `n` has seat `n`. Stops short if one fails to get in. */
  gather(players: number, optionsFor: (machine: number) => VisitOptions = () => ({})): Visitor<G>[] {
    const seated: Visitor<G>[] = [];
    for (let machine = 0; machine < players; machine++) {
      const options = optionsFor(machine);
      const visitor = machine === 0 ? this.open({ type: 'host' }, 0, options) : this.join(machine, options);
      const isIn = (): boolean => visitor.room.seat !== null && visitor.room.status().door === 'open';
      if (!this.clock.runUntil(isIn, GATHER_MS)) break;
      seated.push(visitor);
    }
    return seated;
  }

  /**
   * Has the host start a run. Whether everyone is then playing it. A start made on the losing side of a split is undone
   * when the split heals, so a host that finds itself back in the lobby presses again, as a person would.
   */
  start(): boolean {
    const { present } = this;
    let pressedMs = -Infinity;
    const isPlaying = (): boolean => {
      const host = present.find(({ room }) => room.status().isHost);
      if (host && !host.room.log && this.clock.nowMs - pressedMs > PATIENCE_MS) {
        pressedMs = this.clock.nowMs;
        host.game.start();
        host.tab.wake();
      }
      return present.every(({ game }) => game.tick > 1);
    };
    return this.clock.runUntil(isPlaying, GATHER_MS);
  }
}

/** Whether these peers hold the same log and the same state at the last tick that all of them have run. */
export function agree(visitors: readonly Visitor[]): boolean {
  const tick = Math.min(...visitors.map(({ game }) => game.tick));
  const chains = new Set(visitors.map(({ room, game }) => `${room.log?.chainAt(tick)} ${game.chainAt(tick)}`));
  return tick > 0 && chains.size === 1;
}
