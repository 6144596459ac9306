/** What happened in the latest tick, for effects and sound. The sim never reads it back, so it is not state. */
import type { ReadonlyColumn } from '../core/tables.ts';

/** Each has a place and a seat (nobody's, for the clan). The comments give `value`, `detail` and `look` where set. */
export const Event = {
  /** An enemy is hit: the damage; its id; the look. */
  Hit: 0,
  /** As `Hit`. */
  Crit: 1,
  /** As `Hit`, on a shield. */
  Blocked: 2,
  /** An enemy dies: its rank; its kind. */
  Death: 3,
  /** The radius; the angle plus 256 times the half angle; the look. Also a zone's first strike, unless it is a line. */
  Blast: 4,
  /** One leap of a chain, from the place: its end's x; its end's y; the look. */
  Leap: 5,
  /** A line zone's first strike: the length; the angle plus 256 times the radius; the look. */
  Beam: 6,
  /** Shots are loosed: their number; the angle; the look. */
  Fired: 7,
  /** The damage. */
  Hurt: 8,
  /** The health regained. */
  Healed: 9,
  Dash: 10,
  Signature: 11,
  Downed: 12,
  Revived: 13,
  /** The party has earned a pick: the number earned. */
  Level: 14,
  /** The upgrade's number. */
  Picked: 15,
  /** The trait's number. */
  Buffed: 16,
  /** The kind of pickup; its value. Bones are collected by trampling. */
  Collected: 17,
  /** The tile that was there. */
  TileBroken: 18,
  /** An elite or a boss arrives: its rank; its kind. */
  Arrival: 19,
  /** An enemy begins a move: its rank; its kind. */
  Windup: 20,
  /** A boss enters a phase: the phase. */
  BossPhase: 21,
  /** A champion's fate: the fate; its role. */
  Fate: 22,
  /** The new stage; the objective. */
  Stage: 23,
  Ping: 24,
  /** A debt falls due: the radius; the number who shared it. */
  Debt: 25,
  /** Bones rise, a skin is shed or a summons is answered: nothing; the new kind. */
  Rise: 26,
  /** The damage. */
  ForgeHit: 27,
  /** A ring of enemies closes on this hero. */
  Surge: 28,
  Enrage: 29,
  /** A hunted champion turns to run. */
  Flight: 30,
  /** A hostile shot is turned round. */
  Reflected: 31,
} as const;

export interface Events {
  readonly count: number;
  readonly kind: ReadonlyColumn;
  readonly x: ReadonlyColumn;
  readonly y: ReadonlyColumn;
  readonly seat: ReadonlyColumn;
  readonly value: ReadonlyColumn;
  readonly detail: ReadonlyColumn;
  /** An index into `LOOKS`. */
  readonly look: ReadonlyColumn;
}

const CAPACITY = 2_048;
/** Hits and deaths stop short of the end, so that a massacre cannot crowd out a down or a new stage. */
const CROWD_CAPACITY = CAPACITY - 256;

export class EventBuffer implements Events {
  count = 0;
  readonly kind = new Uint8Array(CAPACITY);
  readonly x = new Int32Array(CAPACITY);
  readonly y = new Int32Array(CAPACITY);
  readonly seat = new Int8Array(CAPACITY);
  readonly value = new Int32Array(CAPACITY);
  readonly detail = new Int32Array(CAPACITY);
  readonly look = new Uint8Array(CAPACITY);

  emit(kind: number, x: number, y: number, seat: number, value = 0, detail = 0, look = 0): void {
    if (this.count >= (kind <= Event.Fired ? CROWD_CAPACITY : CAPACITY)) return;
    const index = this.count++;
    this.kind[index] = kind;
    this.x[index] = x;
    this.y[index] = y;
    this.seat[index] = seat;
    this.value[index] = value;
    this.detail[index] = detail;
    this.look[index] = look;
  }
}
