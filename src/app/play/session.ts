/** One stay in a room: a match on a real clock and real links, with the player's controls, as signals for the screens. */
import { randomBytes } from '@noble/hashes/utils.js';
import { batch, signal, type Signal } from '@preact/signals';
import { pageBuild } from '../../build.ts';
import { Controls, type Bearings, type Vector } from '../../hud/controls/controls.ts';
import { learnFrom } from '../../hud/fight/coach.tsx';
import { settings } from '../../hud/settings/settings.ts';
import type { Incident } from '../../match/desync/watch.ts';
import { DENSE } from '../../match/keyframes.ts';
import { Match, timeBudget } from '../../match/match.ts';
import { encodeProfile, type Profile } from '../../match/profile.ts';
import type { Run } from '../../match/run.ts';
import type { ServerConfig } from '../../net/links/config.ts';
import { pump, type Pump } from '../../net/links/pump.ts';
import type { Entry, Room, RoomStatus } from '../../net/room-types.ts';
import { openRoom } from '../../net/room.ts';
import type { Frame } from '../../render/frame.ts';
import { COMMAND_CODEC, NEUTRAL, type Command } from '../../sim/rift/command.ts';
import type { StartSim } from '../../sim/rift/sim.ts';
import { createWorkerAlarm } from '../alarm.ts';
import { ArenaFeed } from '../arena.tsx';
import { pageInjection } from '../desync/options.ts';
import { seatSecret } from './seat-secret.ts';

interface SessionOptions {
  readonly entry: Entry;
  /** Null when solo. */
  readonly config: ServerConfig | null;
  readonly profile: Profile;
  readonly startSim: StartSim;
  readonly onRun: (run: Run) => void;
}

/** How long the sim may hold the page at a time. While catching up there is only a progress bar to draw. */
const PLAYING_BUDGET_MS = 10;
const CATCHING_UP_BUDGET_MS = 50;
const STATUS_PERIOD_MS = 100;

export function namesOf({ members }: Run): string[] {
  const names: string[] = [];
  for (const { seat, name } of members) names[seat] = name;
  return names;
}

export class Session {
  readonly match: Match;
  readonly controls = new Controls();
  readonly feed = new ArenaFeed();
  readonly status: Signal<RoomStatus>;
  readonly run = signal<Run | null>(null);
  /** The run whose results are up. It stays when the host goes back to the lobby, until this player has read them. */
  readonly finished = signal<Run | null>(null);
  readonly incidents = signal<readonly Incident[]>([]);
  /** Where the mouse is in the window. */
  pointer: Vector | null = null;
  /** While the results hide the arena, it is not drawn. */
  isCovered = false;
  private readonly pump: Pump;
  private statusText = '';
  private statusDueMs = 0;

  constructor({ entry, config, profile, startSim, onRun }: SessionOptions) {
    const build = pageBuild();
    const room = openRoom({
      entry,
      build: build.id,
      codec: COMMAND_CODEC,
      entropy: randomBytes(32),
      seatSecret: seatSecret(),
      profile: encodeProfile(profile),
      sample: () => this.sample(),
    });
    const follow = (run: Run): void => {
      this.feed.reset();
      this.controls.picked = null;
      run.observe({
        afterTick: () => void (run.isCatchingUp || this.feed.show(run.view)),
        rewound: () => this.feed.reset(),
      });
      onRun(run);
    };
    const keyframes = entry.type === 'watch' ? DENSE : undefined;
    const match = new Match({
      room,
      startSim,
      build,
      engine: navigator.userAgent,
      injection: pageInjection(),
      keyframes,
      onRun: follow,
    });
    // Someone who drops into the middle of a fight gets to look round first.
    if (entry.type === 'solo' && entry.from) room.setPaused(true);
    this.match = match;
    this.status = signal(room.status());
    this.pump = pump(
      {
        receive: (event, nowMs) => match.receive(event, nowMs),
        advance: (nowMs) => this.advance(nowMs),
        takeActions: () => match.takeActions(),
      },
      config,
      { createAlarm: createWorkerAlarm },
    );
  }

  /** Every call on the room goes through here, so that it is acted on and shown at once. */
  tell(call: (room: Room) => void): void {
    call(this.match.room);
    this.statusDueMs = 0;
    this.pump.wake();
  }

  frame(nowMs: number): Frame | null {
    const { run, room } = this.match;
    if (!run || room.seat === null || this.status.peek().catchingUp || this.isCovered) return null;
    const { view } = run;
    const isStill = view.run.paused > 0 || run.isOver;
    const local = {
      seat: room.seat,
      preview: run.preview() ?? undefined,
      aim: this.controls.aim(this.bearings(run, room.seat)),
      fraction: isStill ? 1 : room.commandFraction(nowMs),
    };
    return { view, fraction: isStill ? 1 : room.tickFraction(nowMs), follow: room.seat, local, names: namesOf(run) };
  }

  close(): void {
    this.match.leave();
    this.pump.stop();
  }

  private advance(nowMs: number): number {
    const { match } = this;
    const budgetMs = this.status.peek().catchingUp ? CATCHING_UP_BUDGET_MS : PLAYING_BUDGET_MS;
    const wakeMs = match.advance(
      nowMs,
      timeBudget(budgetMs, () => performance.now()),
    );
    batch(() => {
      const { run } = match;
      if (!run || run.isOver || run !== this.run.peek() || nowMs >= this.statusDueMs) this.refreshStatus(nowMs);
      this.run.value = run;
      if (run) this.finished.value = run.isOver ? run : null;
      this.incidents.value = match.incidents;
    });
    return wakeMs;
  }

  private refreshStatus(nowMs: number): void {
    const status = this.match.room.status();
    const text = JSON.stringify(status);
    if (text !== this.statusText) this.status.value = status;
    this.statusText = text;
    this.statusDueMs = nowMs + STATUS_PERIOD_MS;
  }

  private toPointer(seat: number): Vector | null {
    const { stage } = this.feed;
    if (!stage || !this.pointer) return null;
    const onScreen = stage.heroOnScreen(seat);
    const [from, to] = [onScreen, this.pointer].map(({ x, y }) => stage.toWorld(x, y));
    return { x: to.x - from.x, y: to.y - from.y };
  }

  private bearings({ view }: Run, seat: number): Bearings {
    return { view, seat, toPointer: this.toPointer(seat), alwaysAims: settings.peek().alwaysAims };
  }

  private sample(): Command {
    const { run, room } = this.match;
    if (!run || room.seat === null) return NEUTRAL;
    const command = this.controls.sample(this.bearings(run, room.seat));
    learnFrom(command);
    return command;
  }
}
