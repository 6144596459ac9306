/** What a player can ask of the sim, and what the sim is told each tick. */
import type { HeroSetup } from './setup.ts';

/** Held controls, in 16 bits, and the presses since the last command, in 16 bits each. */
export interface Command {
  readonly held: number;
  readonly presses: readonly number[];
}

export const NEUTRAL: Command = { held: 0, presses: [] };

const MOVE_MASK = 63;
const MOVE_DIRECTIONS = 32;
const USING = 64;
const AIMING = 128;

/** Angles are bytes. `move` is null when standing, and `aim` when the weapon should pick its own target. */
export function holding(move: number | null, aim: number | null, using = false): number {
  const direction = move === null ? 0 : 1 + (((move + 4) >> 3) & (MOVE_DIRECTIONS - 1));
  return direction | (using ? USING : 0) | (aim === null ? 0 : AIMING | ((aim & 255) << 8));
}

/** The angle of movement, or -1. */
export function moveOf(held: number): number {
  return (held & MOVE_MASK) === 0 ? -1 : (((held & MOVE_MASK) - 1) << 3) & 255;
}

/** The angle of aim, or -1. */
export function aimOf(held: number): number {
  return held & AIMING ? held >> 8 : -1;
}

export function isUsing(held: number): boolean {
  return (held & USING) !== 0;
}

/**
 * The low three bits of a press. `Use` goes with the held button: it readies in a camp, yields a duel,
 * and passes the verdict on a kneeling champion.
 */
export const Press = { Dash: 1, Signature: 2, Use: 3, Pick: 4, Ping: 5 } as const;

export function kindOf(press: number): number {
  return press & 7;
}

/** `offer` is the number of picks that the hero has taken, so a repeated press cannot take from the next offer. */
export function pickPress(offer: number, choice: number): number {
  return Press.Pick | (choice << 3) | ((offer & 255) << 5);
}

export function readPick(press: number): { offer: number; choice: number } {
  return { offer: (press >> 5) & 255, choice: (press >> 3) & 3 };
}

const PING_STEP_PIXELS = 32;

/** Marks a spot, given from the hero. */
export function pingPress(angle: number, distancePixels: number): number {
  return Press.Ping | (Math.min(31, Math.round(distancePixels / PING_STEP_PIXELS)) << 3) | ((angle & 255) << 8);
}

export function readPing(press: number): { angle: number; distancePixels: number } {
  return { angle: press >> 8, distancePixels: ((press >> 3) & 31) * PING_STEP_PIXELS };
}

/** All that the network needs to know of commands. The sim itself takes any 16 bits without harm. */
export const COMMAND_CODEC = {
  isValidHeld: (held: number): boolean => (held & MOVE_MASK) <= MOVE_DIRECTIONS,
  isValidPress: (press: number): boolean => kindOf(press) >= Press.Dash && kindOf(press) <= Press.Ping,
  neverExpires: (press: number): boolean => kindOf(press) === Press.Pick,
} as const;

export const Control = { Empty: 0, Human: 1, Bot: 2 } as const;
export type Control = (typeof Control)[keyof typeof Control];

export interface SeatInput {
  readonly control: Control;
  /** Read only for a human. */
  readonly command: Command;
  /** Set on the one tick where a new hero takes the seat. */
  readonly joins?: HeroSetup;
}

export interface TickInput {
  /** A paused tick takes joins and picks, and moves nothing. */
  readonly paused: boolean;
  /** By seat. A seat past the end is empty. */
  readonly seats: readonly SeatInput[];
}

/** The input of every tick in a run that only bots play. */
export function botInput(seats: number): TickInput {
  return { paused: false, seats: Array.from({ length: seats }, () => ({ control: Control.Bot, command: NEUTRAL })) };
}
