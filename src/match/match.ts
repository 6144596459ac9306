/** Joins a room to the sim, run after run. It does no I/O and reads no clock, so a page, a bot and netsim share it. */
import type { Build } from '../build.ts';
import type { LinkAction, LinkEvent } from '../net/link.ts';
import type { Log } from '../net/log.ts';
import type { Room } from '../net/room-types.ts';
import type { StartSim } from '../sim/rift/sim.ts';
import { injector, type Injection } from './desync/injection.ts';
import { DesyncWatch, type Incident } from './desync/watch.ts';
import type { KeyframePlan } from './keyframes.ts';
import { Run } from './run.ts';
import { decodeSetup, encodeSetup, type MatchSetup } from './setup.ts';

export interface MatchOptions {
  readonly room: Room;
  readonly startSim: StartSim;
  /** For desync reports. */
  readonly build: Build;
  /** For desync reports: the browser's user agent, or Node's version. */
  readonly engine: string;
  /** A deliberate fault in each run, for trying the desync tools. */
  readonly injection?: Injection;
  /** A spectator, who scrubs, wants more than the default. */
  readonly keyframes?: KeyframePlan;
  /** A run has begun or been joined, and is at tick 0. This is the moment to `observe` it. */
  readonly onRun?: (run: Run) => void;
}

const NO_INCIDENTS: readonly Incident[] = [];

export class Match {
  readonly room: Room;
  /** Null in the lobby. A closed room keeps its last run, for the results. */
  run: Run | null = null;
  /** Why this peer left: the host started a run that it cannot play. */
  error: string | null = null;
  private readonly options: MatchOptions;
  private watch: DesyncWatch | null = null;

  constructor(options: MatchOptions) {
    this.room = options.room;
    this.options = options;
  }

  /** The desyncs of the latest run, with their reports. The same array until there is another. */
  get incidents(): readonly Incident[] {
    return this.watch?.incidents ?? NO_INCIDENTS;
  }

  /** The host's call. Hero `n` of the setup is for `room.status().members[n]`. */
  start(setup: MatchSetup): void {
    this.room.start(encodeSetup(setup));
  }

  receive(event: LinkEvent, nowMs: number): void {
    this.room.receive(event, nowMs);
  }

  /**
   * Advances the room, then runs due ticks for as long as `hasTime` allows. Returns when to call it next, which is
   * `nowMs` itself while ticks are left over.
   */
  advance(nowMs: number, hasTime: () => boolean = () => true): number {
    const wakeMs = this.room.advance(nowMs);
    for (const notice of this.room.takeNotices()) {
      if (notice.type === 'run' || notice.type === 'lobby') this.run?.finishLog();
      if (notice.type === 'run') this.begin(notice.log);
      else if (notice.type === 'lobby') this.endRun();
      else this.run?.notice(notice, nowMs);
    }
    return this.run && this.run.log === this.room.log && this.run.advance(nowMs, hasTime) ? nowMs : wakeMs;
  }

  takeActions(): LinkAction[] {
    return this.room.takeActions();
  }

  /** Says goodbye. Carry out `takeActions` once more after it. */
  leave(): void {
    this.endRun();
    this.room.leave();
  }

  private begin(log: Log): void {
    this.endRun();
    const setup = decodeSetup(log.setup);
    if (!setup.ok) {
      this.error = `This run cannot be played: ${setup.error}.`;
      this.room.leave();
      return;
    }
    const { startSim, build, engine, injection, keyframes } = this.options;
    this.run = new Run(this.room, log, setup.value, startSim(setup.value.run), keyframes);
    this.watch = new DesyncWatch(this.run, { build, engine }, () => startSim(setup.value.run));
    if (injection) this.run.observe(injector(this.run, injection));
    this.options.onRun?.(this.run);
  }

  private endRun(): void {
    this.run?.end();
    this.run = null;
  }
}

/** A `hasTime` that runs out so many milliseconds from now on the given clock. */
export function timeBudget(budgetMs: number, clock: () => number): () => boolean {
  const endMs = clock() + budgetMs;
  return () => clock() < endMs;
}
