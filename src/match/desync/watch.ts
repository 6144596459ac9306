/**
 * Settles desyncs in a live run. Peers swap hashes to find the first tick that differs, examine themselves on it,
 * swap their states, and each writes the same report. Nobody's game waits for any of this.
 */
import type { RoomNotice } from '../../net/room-types.ts';
import type { RiftSim } from '../../sim/rift/sim.ts';
import type { Run, RunObserver } from '../run.ts';
import { Evidence } from './evidence.ts';
import { Examination } from './examination.ts';
import { hashText, type Divergence } from './history.ts';
import { readMessage, writeMessage, type HashesMessage, type Message, type StatesMessage } from './messages.ts';
import { CONTEXT_TICKS, writeReport } from './report.ts';
import { decide, earliestDivergence } from './verdict.ts';
import { NO_TESTIMONY, setupHashOf, type Identity, type Witness } from './witness.ts';

/** What a player is told. */
export interface Incident extends Divergence {
  /** The one seat that was wrong, if that is known. */
  readonly peer: number | null;
  /** `benched`: others cannot play on. `outvoted`: this peer cannot. `adrift`: this spectator sees another run. */
  readonly outcome: 'healed' | 'benched' | 'outvoted' | 'adrift';
  readonly report: Uint8Array | null;
}

const HASHES_WAIT_MS = 4000;
const STATES_WAIT_MS = 30_000;
/** A peer that has gone wrong inside a tick this often has a fault that re-running does not cure. */
const MAX_HEALS = 3;
/** A bug that strikes at every tick would otherwise bury the player in reports. Later ones heal in silence. */
const MAX_HEALED_INCIDENTS = 4;
const BENCH_REASON = 'Their game computed a different result from the others.';

interface Hearing {
  readonly divergence: Divergence;
  /** Of those who have run that tick, in order of seat. */
  readonly heard: readonly (readonly [number, HashesMessage])[];
  /** Null once this peer has testified. */
  examination: Examination | null;
}

interface Inquiry {
  readonly own: HashesMessage;
  readonly asked: readonly number[];
  deadlineMs: number;
  /** Set once the hashes are in. */
  hearing?: Hearing;
}

export class DesyncWatch implements RunObserver {
  /** A new array at each change. */
  incidents: readonly Incident[] = [];
  private readonly evidence: Evidence;
  private readonly run: Run;
  private readonly identity: Identity;
  private readonly startSim: () => RiftSim;
  /** By seat: the latest of each round, this peer's own among the states. */
  private readonly hashes = new Map<number, HashesMessage>();
  private readonly states = new Map<number, StatesMessage>();
  private readonly outvoted = new Set<number>();
  private inquiry: Inquiry | null = null;
  /** The agreed tick of the earliest mismatch that has not been looked into. */
  private suspectAfter = Infinity;
  /** Late answers to inquiries up to this cause open no new one. */
  private settledCause = -1;
  private heals = 0;

  /** Must be the run's first observer, so that it sees each state before anything else can touch it. */
  constructor(run: Run, identity: Identity, startSim: () => RiftSim) {
    this.run = run;
    this.identity = identity;
    this.startSim = startSim;
    this.evidence = new Evidence(run);
    run.observe(this.evidence);
    run.observe(this);
    run.log.onTruncate((tick) => this.forgetAfter(tick));
  }

  notice(notice: RoomNotice): void {
    if (notice.type === 'mismatch') {
      if (notice.seat === null) this.followFeed(notice.tick, notice.agreedTick);
      else if (!this.outvoted.has(notice.seat)) this.suspectAfter = Math.min(this.suspectAfter, notice.agreedTick);
    } else if (notice.type === 'parcel' && !this.outvoted.has(notice.seat)) {
      const message = readMessage(notice.bytes);
      if (!message.ok) return;
      if (message.value.type === 'states') this.states.set(notice.seat, message.value);
      else if (message.value.cause > this.settledCause) this.hashes.set(notice.seat, message.value);
    }
  }

  advance(nowMs: number, hasTime: () => boolean): boolean {
    const { seat } = this.run.room;
    if (seat === null || this.outvoted.has(seat)) return false;
    if (this.incidents.length >= MAX_HEALED_INCIDENTS && !this.inquiry) this.evidence.fault = null;
    const inquiry = (this.inquiry ??= this.open(seat, nowMs));
    if (inquiry && !inquiry.hearing) this.compareHashes(inquiry, seat, nowMs);
    if (inquiry?.hearing?.examination) this.testify(inquiry, inquiry.hearing, seat, hasTime);
    if (inquiry?.hearing?.examination === null) this.conclude(inquiry, inquiry.hearing, seat, nowMs);
    return false;
  }

  /** Others' hashes for ticks that this peer has run too. */
  private comparable(): [number, HashesMessage][] {
    const { tick, log } = this.run;
    return [...this.hashes].filter(([, { deposition, logChain }]) => {
      return deposition.history.last <= tick && log.chainAt(deposition.history.last) === logChain;
    });
  }

  private open(seat: number, nowMs: number): Inquiry | null {
    const { run, evidence } = this;
    const { fault } = evidence;
    if (!fault && this.suspectAfter === Infinity && this.hashes.size === 0) return null;
    const heard = this.comparable().map(([, message]) => message);
    const hasReason =
      (fault ? fault.tick <= run.tick : this.suspectAfter < run.tick) && run.log.length > this.settledCause;
    if (!hasReason && heard.length === 0) return null;
    const agreedTick = Math.min(this.suspectAfter, run.room.agreedTick, fault ? fault.tick - 1 : Infinity);
    const after = Math.min(agreedTick - CONTEXT_TICKS, ...heard.map(({ deposition }) => deposition.history.after));
    const history = evidence.history.slice(after, run.tick);
    const faultTick = fault && fault.tick <= run.tick ? fault.tick : null;
    if (faultTick) history.setEntry(faultTick, fault!.entryHash);
    const own: HashesMessage = {
      type: 'hashes',
      cause: heard.length > 0 ? Math.max(...heard.map(({ cause }) => cause)) : run.log.length,
      deposition: { ...this.identity, seat, name: `seat ${seat}`, setupHash: setupHashOf(run.setup.run), history },
      logChain: run.log.chainAt(run.tick),
      stateChain: hashText(run.chainAt(run.tick)),
      faultTick,
    };
    this.suspectAfter = Infinity;
    return { own, asked: this.broadcast(own), deadlineMs: nowMs + HASHES_WAIT_MS };
  }

  private compareHashes(inquiry: Inquiry, seat: number, nowMs: number): void {
    const heard = new Map(this.comparable());
    if (nowMs < inquiry.deadlineMs && inquiry.asked.some((other) => !heard.has(other))) return;
    const messages = [...heard.set(seat, inquiry.own).values()];
    this.settledCause = Math.max(...messages.map(({ cause }) => cause));
    for (const [other, { cause }] of this.hashes) if (cause <= this.settledCause) this.hashes.delete(other);
    // Peers that all suffer the same fault agree with each other, and a solo player has nobody to differ from.
    const faultTick = Math.min(...messages.map((message) => message.faultTick ?? Infinity));
    const differing = earliestDivergence(messages.map(({ deposition }) => deposition));
    const divergence = differing && differing.tick < faultTick ? differing : { tick: faultTick, checkpoint: 'entry' };
    const hasRun = ({ deposition }: HashesMessage): boolean => deposition.history.at(divergence.tick).length > 0;
    const isTooLate = (divergence === differing || faultTick === Infinity) && this.beganEarlier(messages, differing);
    if (isTooLate) this.suspectAfter = 0;
    if (isTooLate || !hasRun(inquiry.own)) {
      this.inquiry = null;
      return;
    }
    const { history } = inquiry.own.deposition;
    inquiry.deadlineMs = nowMs + STATES_WAIT_MS;
    inquiry.hearing = {
      divergence,
      heard: [...heard].filter(([, message]) => hasRun(message)).sort(([a], [b]) => a - b),
      examination: new Examination(this.run, this.evidence, history, divergence.tick, this.startSim()),
    };
  }

  /** A peer that has run old ticks again may differ further back than anyone thought to look. */
  private beganEarlier(messages: readonly HashesMessage[], differing: Divergence | null): boolean {
    const after = Math.max(...messages.map(({ deposition }) => deposition.history.after));
    const hasOtherChain = ({ deposition, stateChain }: HashesMessage): boolean =>
      stateChain !== hashText(this.run.chainAt(deposition.history.last));
    return after > 0 && (differing ? differing.tick <= after + 1 : messages.some(hasOtherChain));
  }

  private testify({ own }: Inquiry, hearing: Hearing, seat: number, hasTime: () => boolean): void {
    const { tick } = hearing.divergence;
    let testimony = hearing.examination?.advance(hasTime);
    if (!testimony) return;
    hearing.examination = null;
    if (testimony.entry) this.evidence.fault = null;
    else if (testimony.isHealed && this.heals++ < MAX_HEALS) this.run.rerunFrom(tick - 1);
    else testimony = { ...testimony, isHealed: false };
    const message: StatesMessage = { type: 'states', cause: own.cause, tick, testimony };
    this.states.set(seat, message);
    this.broadcast(message);
  }

  private conclude({ deadlineMs }: Inquiry, { divergence, heard }: Hearing, ownSeat: number, nowMs: number): void {
    const { room, log } = this.run;
    const { tick } = divergence;
    const answered = heard.filter(([seat, { cause }]) => this.states.get(seat)?.cause === cause);
    if (answered.length < heard.length && nowMs < deadlineMs) return;
    const witnesses = heard.map(([seat, { cause, deposition }]): Witness => {
      const message = this.states.get(seat);
      const testimony = message?.cause === cause && message.tick === tick ? message.testimony : NO_TESTIMONY;
      // A peer is who its link says that it is, whatever it calls itself.
      return { ...deposition, ...testimony, seat, name: `seat ${seat}` };
    });
    const { peer, outcome, outvoted } = decide(witnesses, tick, room.sequencerSeat);
    for (const [seat] of answered) this.states.delete(seat);
    this.inquiry = null;
    if (outcome === 'benched' && witnesses.some(({ before }) => !before)) {
      // A silent peer may yet have healed, so nobody loses a seat until all have been asked again.
      this.suspectAfter = Math.min(this.suspectAfter, tick - 1);
      return;
    }
    for (const seat of outvoted) {
      this.outvoted.add(seat);
      this.hashes.delete(seat);
      room.bench(seat, BENCH_REASON);
    }
    if (outcome === 'healed' && this.incidents.length >= MAX_HEALED_INCIDENTS) return;
    const report = writeReport({ ...divergence, peer, outcome, log, witnesses });
    const told = outvoted.includes(ownSeat) ? 'outvoted' : outcome === 'healed' ? 'healed' : 'benched';
    this.incidents = [...this.incidents, { ...divergence, peer, outcome: told, report }];
  }

  /** Returns the seats that it went to. */
  private broadcast(message: Message): number[] {
    const { room } = this.run;
    const others = room.status().members.filter(({ seat, link, benched }) => {
      return link !== null && benched === null && !this.outvoted.has(seat);
    });
    const bytes = others.length > 0 ? writeMessage(message) : new Uint8Array();
    return others.map(({ seat }) => seat).filter((seat) => room.sendParcel(seat, bytes));
  }

  /** A spectator has no vote and troubles no player. It re-runs, and says so if that does not help. */
  private followFeed(tick: number, agreedTick: number): void {
    if (this.heals++ < MAX_HEALS) this.run.rerunFrom(agreedTick);
    else if (this.incidents.length === 0) {
      this.incidents = [{ tick, checkpoint: 'exit', peer: null, outcome: 'adrift', report: null }];
    }
  }

  /** The log has been cut, and evidence of ticks that are no longer in it is void. */
  private forgetAfter(tick: number): void {
    if ((this.evidence.fault?.tick ?? 0) > tick) this.evidence.fault = null;
    this.settledCause = Math.min(this.settledCause, tick - 1);
    if (!this.inquiry || this.inquiry.own.deposition.history.last <= tick) return;
    this.suspectAfter = Math.min(this.suspectAfter, this.inquiry.own.deposition.history.after);
    this.inquiry = null;
    this.hashes.clear();
  }
}
