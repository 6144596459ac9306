/** What the headless player does in a room: it readies, plays each run to its end, and knows when to go. */
import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashText } from '../../src/match/desync/history.ts';
import { Match, timeBudget } from '../../src/match/match.ts';
import { encodeProfile, type Profile } from '../../src/match/profile.ts';
import type { Run } from '../../src/match/run.ts';
import type { Ticket } from '../../src/net/invite.ts';
import type { Route } from '../../src/net/link.ts';
import type { ServerConfig } from '../../src/net/links/config.ts';
import { pump, type Driven } from '../../src/net/links/pump.ts';
import { openRoom } from '../../src/net/room.ts';
import type { RoomStatus } from '../../src/net/room-types.ts';
import { createStream } from '../../src/sim/core/random.ts';
import { botCommand } from '../../src/sim/rift/bot.ts';
import { COMMAND_CODEC, NEUTRAL, type Command } from '../../src/sim/rift/command.ts';
import { loadSim, type StartSim } from '../../src/sim/rift/sim.ts';
import { currentBuild } from '../build/identity.ts';
import { nodePlatform } from './node-platform.ts';

interface BotPlan {
  readonly config: ServerConfig;
  readonly ticket: Ticket;
  readonly profile: Profile;
  readonly runs: number;
  readonly signal: AbortSignal;
  readonly say: (line: string) => void;
}

interface FinishedRun {
  readonly result: string;
  /** The tick that ended the run, and the state's hash after it. */
  readonly ticks: number;
  readonly hash: string;
}

interface BotReport {
  readonly runs: FinishedRun[];
  /** Every route that a link to another player took. */
  readonly routes: Route[];
  readonly desyncs: number;
  readonly error: string | null;
}

const SLICE_MS = 20;
const LOOK_EVERY_MS = 100;
/** After its last run it stays a moment, as others may still need the final ticks from it. */
const LAST_RUN_LINGER_MS = 3000;
/** A bot starts no run, so as host it would hold up everyone else. This is long enough for a host's reload. */
const IDLE_HOST_MS = 15_000;

class BotPlayer {
  readonly match: Match;
  readonly runs: FinishedRun[] = [];
  readonly routes = new Set<Route>();
  desyncs = 0;
  readonly #plan: BotPlan;
  readonly #stream = createStream(randomBytes(4).readUInt32LE(), 'ai');
  #phase: RoomStatus['phase'] = 'connecting';
  #ending: FinishedRun | null = null;
  #lastNeededMs = 0;

  constructor(plan: BotPlan, startSim: StartSim) {
    this.#plan = plan;
    const build = currentBuild();
    const room = openRoom({
      entry: plan.ticket,
      build: build.id,
      codec: COMMAND_CODEC,
      entropy: randomBytes(32),
      seatSecret: randomUUID(),
      profile: encodeProfile(plan.profile),
      sample: () => this.#command(),
    });
    const onRun = (run: Run): void => this.#follow(run);
    this.match = new Match({ room, startSim, build, engine: `Node ${process.version}`, onRun });
  }

  /** Does what a player would on seeing the room. Returns false when it is time to go. */
  look(nowMs: number): boolean {
    const { room, run } = this.match;
    const status = room.status();
    if (status.phase !== this.#phase && status.phase === 'lobby') this.#plan.say('In the lobby, and ready.');
    this.#phase = status.phase;
    if (status.phase === 'lobby' && status.members.some(({ isSelf, ready }) => isSelf && !ready)) room.setReady(true);
    for (const { link } of status.members) if (link) this.routes.add(link.route);

    const isDone = this.runs.length + Number(this.#ending !== null) >= this.#plan.runs;
    const isIdleHost = status.isHost && (!run || run.isOver);
    if (!isDone && !isIdleHost) this.#lastNeededMs = nowMs;
    const patienceMs = isDone ? LAST_RUN_LINGER_MS : IDLE_HOST_MS;
    return status.phase !== 'closed' && nowMs - this.#lastNeededMs < patienceMs;
  }

  #command(): Command {
    const { run, room } = this.match;
    return run && room.seat !== null ? botCommand(run.view, room.seat, this.#stream) : NEUTRAL;
  }

  #follow(run: Run): void {
    this.#plan.say('Playing.');
    run.observe({
      afterTick: () => {
        if (!run.isOver || this.#ending) return;
        this.#ending = { result: run.outcome().result, ticks: run.tick, hash: hashText(run.chainAt(run.tick)) };
        this.#plan.say(`The party ${this.#ending.result === 'won' ? 'won' : 'was routed'} at tick ${run.tick}.`);
      },
      // A healed split can take an ending back, so a run counts only once the room has left it.
      rewound: () => void (run.isOver || (this.#ending = null)),
      ended: () => {
        this.desyncs += this.match.incidents.length;
        if (this.#ending) this.runs.push(this.#ending);
        this.#ending = null;
      },
    });
  }
}

export async function playAsBot(plan: BotPlan): Promise<BotReport> {
  const player = new BotPlayer(plan, await loadSim());
  const { match } = player;
  const driven: Driven = {
    receive: (event, nowMs) => match.receive(event, nowMs),
    advance: (nowMs) =>
      match.advance(
        nowMs,
        timeBudget(SLICE_MS, () => performance.now()),
      ),
    takeActions: () => match.takeActions(),
  };
  const running = pump(driven, plan.config, nodePlatform());
  while (!plan.signal.aborted && player.look(performance.now())) {
    running.wake();
    await sleep(LOOK_EVERY_MS);
  }
  const error = match.error ?? match.room.status().error?.message ?? null;
  match.leave();
  running.stop();
  return { runs: player.runs, routes: [...player.routes], desyncs: player.desyncs, error };
}
