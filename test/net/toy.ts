/** A game that only hashes its inputs, so that the protocol can be tested at a fraction of the sim's cost. */
import { Dice } from '../../tools/netsim/dice.ts';
import { Party } from '../../tools/netsim/party.ts';

export const CLEAN = { rttMs: 40, jitterMs: 5, lossShare: 0 };
export const LOSSY = { rttMs: 150, jitterMs: 20, lossShare: 0.05 };
/** Odd presses never expire. */
export const CODEC = {
  isValidHeld: (held) => (held & 0xff) !== 0xff,
  isValidPress: (press) => press > 0,
  neverExpires: (press) => press % 2 === 1,
};

class Toy {
  tick = 0;
  notices = [];
  pressed = [];
  pressShare = 0.05;
  /** The state goes wrong at this tick. */
  faultTick = -1;
  /** The sim runs no further than this. */
  limitTick = Infinity;
  endTick = Infinity;
  chains = [0];
  aim = 0;
  buttons = 1;

  constructor(room, machine) {
    this.room = room;
    this.dice = new Dice(machine, 'toy');
  }

  get alarms() {
    return this.notices.filter(({ type }) => type === 'mismatch').length;
  }

  chainAt = (tick) => BigInt(this.chains[tick]);
  start = () => this.room.start(Uint8Array.of(1, 2, 3));
  receive = (event, nowMs) => this.room.receive(event, nowMs);
  takeActions = () => this.room.takeActions();

  sample() {
    this.aim = (this.aim + this.dice.below(7) - 2) & 255;
    if (this.dice.chance(0.08)) this.buttons = 1 + this.dice.below(32);
    const presses = this.dice.chance(this.pressShare) ? [this.pressed.length + 1] : [];
    this.pressed.push(...presses);
    return { held: (this.aim << 8) | this.buttons, presses };
  }

  rewind(tick) {
    this.tick = Math.min(this.tick, tick);
    this.room.ran(this.tick, this.chainAt(this.tick));
  }

  advance(nowMs) {
    const { room } = this;
    const wakeMs = room.advance(nowMs);
    for (const notice of room.takeNotices()) {
      this.notices.push(notice);
      if (notice.type === 'run' || notice.type === 'lobby') this.tick = 0;
      if (notice.type === 'run') notice.log.onTruncate((tick) => tick < this.tick && this.rewind(tick));
    }
    while (this.tick < Math.min(room.dueTick, this.limitTick)) {
      let chain = this.chains[this.tick++] + Number(this.tick === this.faultTick);
      for (const input of room.log.at(this.tick).seats) chain = Math.imul(chain + (input?.held ?? 7), 0x2c1b3c6d) >>> 0;
      this.chains[this.tick] = chain;
      room.ran(this.tick, BigInt(chain));
      if (this.tick >= this.endTick) room.finish();
    }
    return wakeMs;
  }
}

export const TOY = {
  codec: CODEC,
  profile: (machine) => `p${machine}`,
  create: (room, machine) => new Toy(room, machine),
};

export function lobby(count, conditions = CLEAN, seed = 1) {
  const party = new Party(TOY, seed, conditions);
  const players = party.gather(count);
  party.clock.run(1000);
  return { party, players, run: (ms) => party.clock.run(ms) };
}

export function playing(count, conditions = CLEAN, seed = 1) {
  const made = lobby(count, conditions, seed);
  if (!made.party.start()) throw new Error('the run did not start');
  made.run(2000);
  return made;
}

export function eventsOf(log, type) {
  const ticks = Array.from({ length: log.length }, (_, index) => index + 1);
  return ticks.flatMap((tick) =>
    log.at(tick).events.flatMap((event) => (event.type === type ? { ...event, tick } : [])),
  );
}

export function pressesOf(log, seat) {
  return Array.from({ length: log.length }, (_, index) => log.at(index + 1).seats[seat]?.presses ?? []).flat();
}

export const presences = ({ room }) => room.status().members.map(({ presence }) => presence);
