/** One seed picks a bad network and a series of faults. Then the network heals, and the party has to recover. */

import { MAX_SEATS, TICK_MS } from '../../src/net/limits.ts';
import { Dice } from './dice.ts';
import type { Conditions } from './network.ts';
import type { Party, VisitOptions, Visitor } from './party.ts';
import { judge } from './verdict.ts';

const FIRST_SPECTATOR = 100;
/** What a newcomer may rightly be told while the network is broken. It then tries again. */
const PASSING_ERRORS = new Set(['broker-down', 'nobody-there', 'no-route']);

export class Chaos {
  readonly peers: number;
  readonly conditions: Conditions;
  /** What was done, and when. */
  readonly story: string[] = [];
  private readonly dice: Dice;
  private readonly mends: (() => void)[] = [];
  private readonly retried = new Set<Visitor>();
  private machines: number;
  private spectators = 0;

  constructor(seed: number, peers?: number) {
    const dice = (this.dice = new Dice(seed, 'chaos'));
    this.machines = this.peers = peers ?? 2 + dice.below(MAX_SEATS - 1);
    const rttMs = dice.between(10, 300);
    this.conditions = {
      rttMs,
      jitterMs: dice.between(0, rttMs / 4),
      lossShare: dice.pick([0, 0.02, 0.05, 0.1, 0.2]),
      burstPackets: dice.pick([undefined, 2, 5]),
      duplicateShare: dice.pick([0, 0.05]),
    };
  }

  readonly visitOptions = (): VisitOptions => ({ clockRate: this.dice.between(0.99, 1.01) });

  /** Returns what went wrong, or null. */
  strike(party: Party, ticks: number): string | null {
    const { clock, network } = party;
    const startMs = clock.nowMs;
    const meanGapMs = this.dice.pick([700, 2000, 4000]);
    while (clock.nowMs < startMs + ticks * TICK_MS) {
      // Faults come in clusters, since the hard cases are a second one in the middle of recovering from the first.
      clock.run(this.dice.chance(0.3) ? this.dice.between(0, 300) : this.dice.between(0, 2 * meanGapMs));
      const done = this.fault(party);
      if (done) this.story.push(`${((clock.nowMs - startMs) / 1000).toFixed(1)} s: ${done}`);
    }
    for (const mend of this.mends) mend();
    network.conditions = { ...this.conditions, lossShare: 0 };
    const failure = judge(party, () => this.nudge(party));
    const putOut = party.visitors.find(({ room }) => {
      const { error, members } = room.status();
      return error && !(PASSING_ERRORS.has(error.code) && members.length === 0);
    });
    if (putOut) return `peer ${putOut.machine} was put out: ${putOut.room.status().error?.code}`;
    return failure;
  }

  private nudge(party: Party): void {
    for (const visitor of party.visitors) {
      const { room, machine, game, tab } = visitor;
      const { error, phase, isHost } = room.status();
      if (tab.isAlive && phase === 'lobby' && isHost) game.start();
      if (!error || !tab.isAlive || this.retried.has(visitor) || !PASSING_ERRORS.has(error.code)) continue;
      this.retried.add(visitor);
      if (machine >= FIRST_SPECTATOR) party.watch(machine);
      else party.join(machine);
    }
  }

  private lasting(party: Party, forMs: number, mend: () => void): string {
    this.mends.push(mend);
    party.clock.after(forMs, mend);
    return `for ${(forMs / 1000).toFixed(1)} s`;
  }

  private fault(party: Party): string | null {
    const { dice } = this;
    const { network, switchboard, present } = party;
    const seated = present.filter(({ room }) => room.seat !== null);
    const leaders = seated.filter(({ room }) => room.seat === room.sequencerSeat);
    const victim = dice.pick(leaders.length > 0 && dice.chance(0.45) ? leaders : present);
    const { machine, room, tab } = victim;
    const other = dice.pick(present).machine;
    const forMs = dice.between(0, dice.pick([1500, 5000, 15_000]));
    const cut = (isCut: (from: number, to: number) => boolean): string =>
      this.lasting(party, forMs, network.cut(isCut));
    const isSpare = seated.some((each) => each !== victim);
    const kinds = [
      'split',
      'split',
      'isolate',
      'mute',
      'deafen',
      'one-way',
      'slow',
      'freeze',
      'freeze',
      'crash',
    ] as const;
    const visits = ['reload', 'reload', 'leave', 'join', 'watch', 'broker', 'pause', 'again'] as const;
    switch (dice.pick([...kinds, ...visits])) {
      case 'split': {
        const side = new Set(present.filter(() => dice.chance(0.5)).map((each) => each.machine));
        return `peers [${[...side]}] split off ${cut((from, to) => side.has(from) !== side.has(to))}`;
      }
      case 'isolate':
        return `peer ${machine} is offline ${cut((from, to) => from === machine || to === machine)}`;
      case 'mute':
        return `peer ${machine} cannot send ${cut((from) => from === machine)}`;
      case 'deafen':
        return `peer ${machine} cannot receive ${cut((_, to) => to === machine)}`;
      case 'one-way':
        return `peer ${machine} cannot reach ${other} ${cut((from, to) => from === machine && to === other)}`;
      case 'slow':
        network.overrides.set(machine, { rttMs: 700, jitterMs: 250, lossShare: 0.3, duplicateShare: 0.1 });
        return `peer ${machine} has a dreadful link ${this.lasting(party, forMs, () => network.overrides.delete(machine))}`;
      case 'freeze':
        tab.freeze(forMs);
        return `peer ${machine} freezes for ${(forMs / 1000).toFixed(1)} s`;
      case 'crash':
        if (!isSpare) return null;
        tab.crash();
        return `peer ${machine} crashes`;
      case 'reload':
        if (!isSpare || machine >= FIRST_SPECTATOR) return null;
        tab.crash();
        party.join(machine, this.visitOptions());
        return `peer ${machine} reloads`;
      case 'leave':
        if (!isSpare) return null;
        room.leave();
        tab.wake();
        return `peer ${machine} leaves`;
      case 'join':
        if (this.machines === MAX_SEATS) return null;
        return `peer ${party.join(this.machines++, this.visitOptions()).machine} joins`;
      case 'watch':
        return `peer ${party.watch(FIRST_SPECTATOR + this.spectators++).machine} watches`;
      case 'broker':
        switchboard.isBrokerUp = false;
        return `the broker is down ${this.lasting(party, forMs, () => (switchboard.isBrokerUp = true))}`;
      case 'pause':
        room.setPaused(room.status().pausedBy === null);
        return `peer ${machine} presses pause`;
      case 'again':
        if (!room.status().isHost) return null;
        if (room.log) room.again();
        else victim.game.start();
        return `peer ${machine} goes on to the next round`;
    }
  }
}
