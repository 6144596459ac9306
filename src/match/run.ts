/** One run in a room: keeps a playback up with the room's log, and tells the room what came of each tick. */
import type { Log } from '../net/log.ts';
import type { Room, RoomNotice } from '../net/room-types.ts';
import { outcomeOf, type RunOutcome } from '../sim/rift/outcome.ts';
import { previewHero, type HeroPreview } from '../sim/rift/preview.ts';
import { isOver } from '../sim/rift/queries.ts';
import type { RiftSim } from '../sim/rift/sim.ts';
import type { RiftView } from '../sim/rift/view.ts';
import { Keyframes, type KeyframePlan } from './keyframes.ts';
import { Playback } from './playback.ts';
import { membersOf, type Member } from './profile.ts';
import type { MatchSetup } from './setup.ts';

/** Follows one run. The picture, the recorder and the desync evidence are each one of these. */
export interface RunObserver {
  /** The sim is about to run tick `run.tick + 1`. */
  beforeTick?(): void;
  checkpoint?(label: string, hash: bigint): void;
  /** The sim has run `run.tick`, and the view holds that tick's events. */
  afterTick?(): void;
  /** The sim has gone back to `run.tick`, so what was seen of later ticks is void. They will be run again. */
  rewound?(): void;
  notice?(notice: RoomNotice, nowMs: number): void;
  /** Called at each advance of the match, before any tick. Returns true to hold the sim still this time. */
  advance?(nowMs: number, hasTime: () => boolean): boolean;
  /** The room has left this run. */
  ended?(): void;
}

/** Further behind than this, ticks run too fast to be worth a sound or a spark. */
const CATCHING_UP_TICKS = 15;

/** Further behind than this when the room moves on, a peer was still joining, and took no part in the ending. */
const MOST_TICKS_TO_FINISH = 900;

export class Run {
  readonly room: Room;
  readonly log: Log;
  readonly setup: MatchSetup;
  readonly sim: RiftSim;
  readonly playback: Playback;
  /** The room has left this run, so it will have no more ticks. */
  hasEnded = false;
  private readonly observers: RunObserver[] = [];
  private readonly stopListening: () => void;
  private chains = new BigUint64Array(1024);
  private knownMembers: Member[] | null = null;

  constructor(room: Room, log: Log, setup: MatchSetup, sim: RiftSim, keyframes?: KeyframePlan) {
    this.room = room;
    this.log = log;
    this.setup = setup;
    this.sim = sim;
    this.playback = new Playback(sim, log, new Keyframes(keyframes));
    this.chains[0] = sim.checkpoints.chain;
    this.stopListening = log.onTruncate((tick) => {
      this.knownMembers = null;
      if (tick < this.tick) this.rerunFrom(tick);
    });
  }

  get tick(): number {
    return this.playback.tick;
  }

  get view(): RiftView {
    return this.sim.view;
  }

  get isCatchingUp(): boolean {
    return this.room.dueTick - this.tick > CATCHING_UP_TICKS;
  }

  /** Can turn false again, if a healed split takes the ending back. */
  get isOver(): boolean {
    return isOver(this.view);
  }

  /** The same array until someone joins. */
  get members(): readonly Member[] {
    return (this.knownMembers ??= membersOf(this.log));
  }

  outcome(): RunOutcome {
    return outcomeOf(this.view);
  }

  /** The state chain after any tick up to `tick`. */
  chainAt(tick: number): bigint {
    return this.chains[tick];
  }

  /** Where the local player's hero will be once the sim has run the commands already given. Null without a seat. */
  preview(): HeroPreview | null {
    const { room } = this;
    return room.seat === null ? null : previewHero(this.view, room.seat, room.commandsAfter(this.tick));
  }

  observe(observer: RunObserver): void {
    this.observers.push(observer);
  }

  /** Distrusts everything after a tick: goes back to the last keyframe at or before it, to run on from there. */
  rerunFrom(tick: number): void {
    this.playback.keyframes.dropAfter(tick);
    this.playback.restore(tick);
    this.room.ran(this.tick, this.sim.checkpoints.chain);
    for (const observer of this.observers) observer.rewound?.();
  }

  notice(notice: RoomNotice, nowMs: number): void {
    for (const observer of this.observers) observer.notice?.(notice, nowMs);
  }

  /** Runs due ticks while there is time, and at least one. Returns true when it left some for lack of time. */
  advance(nowMs: number, hasTime: () => boolean): boolean {
    let isHeld = false;
    for (const observer of this.observers) isHeld = observer.advance?.(nowMs, hasTime) === true || isHeld;
    if (isHeld) return false;
    while (this.tick < this.room.dueTick) {
      this.step();
      if (!hasTime()) break;
    }
    return this.tick < this.room.dueTick;
  }

  /** A slow peer can hear that the room has moved on before it has run the last ticks, which hold the outcome. */
  finishLog(): void {
    if (this.log.length - this.tick > MOST_TICKS_TO_FINISH) return;
    while (this.tick < this.log.length && !this.isOver) this.step();
  }

  end(): void {
    this.hasEnded = true;
    this.stopListening();
    for (const observer of this.observers) observer.ended?.();
  }

  private readonly onCheckpoint = (label: string, hash: bigint): void => {
    for (const observer of this.observers) observer.checkpoint?.(label, hash);
  };

  private step(): void {
    for (const observer of this.observers) observer.beforeTick?.();
    this.playback.step(this.onCheckpoint);
    const { tick } = this;
    if (tick === this.chains.length) {
      const grown = new BigUint64Array(tick * 2);
      grown.set(this.chains);
      this.chains = grown;
    }
    this.chains[tick] = this.sim.checkpoints.chain;
    if (this.log.at(tick).events.some(({ type }) => type === 'join')) this.knownMembers = null;
    if (this.room.log === this.log) {
      this.room.ran(tick, this.chains[tick]);
      if (this.isOver) this.room.finish();
    }
    for (const observer of this.observers) observer.afterTick?.();
  }
}
