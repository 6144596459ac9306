/** The protocol's front: the calls of `Room`, each turned into a request or a look at the engine. */

import { Engine } from './engine.ts';
import { spectatorsOf } from './following/gallery.ts';
import { MAX_PARCEL_BYTES, MAX_PROFILE_CHARS, MAX_SETTINGS_CHARS, MAX_SETUP_BYTES, TICK_MS } from './limits.ts';
import type { Request } from './mesh/messages.ts';
import { ROOM_ERRORS, type Room, type RoomOptions, type RoomStatus } from './room-types.ts';
import { lineUpOf } from './sequencing/rulings.ts';
import { roomStatus } from './status.ts';
import { Lane } from './mesh/wire.ts';

/** After this, a sequencer whose friends all vanished takes them to be gone. */
const HOPE_MS = 20_000;
const MAX_REASON_CHARS = 200;

/** Past a limit the other peers would drop this one, so the caller's mistake is caught here. */
function checkSize(what: string, size: number, limit: number): void {
  if (size > limit) throw new RangeError(`${what} is ${size} long, over the limit of ${limit}`);
}

export function openRoom(options: RoomOptions): Room {
  checkSize('a profile', options.profile.length, MAX_PROFILE_CHARS);
  const engine = new Engine(options);
  const { local, succession } = engine;
  const { mesh, self } = local;
  let hadCompanyMs = -Infinity;

  /** Takes effect at once where this peer is the sequencer of a lobby. */
  function ask(request?: Request, body?: Uint8Array): void {
    if (engine.ending || !self.isPlayer) return;
    if (request) engine.outbox.add(request, body);
    if (!local.round?.isLive) engine.write();
  }

  function fraction(tick: number, offsetMs: number | null, clockMs: number): number {
    const { sequencer } = succession;
    if (!local.round?.isLive || sequencer?.isWaiting) return 1;
    const dueMs = sequencer
      ? sequencer.nextMs - TICK_MS + (engine.shiftMs ?? 0)
      : tick * TICK_MS + (offsetMs ?? -Infinity);
    return Math.max(0, Math.min(1, (clockMs - dueMs) / TICK_MS));
  }

  function phase(): RoomStatus['phase'] {
    if (engine.ending) return 'closed';
    if (local.round?.header.isRun) return 'run';
    return local.round && (local.member || !self.isPlayer) ? 'lobby' : 'connecting';
  }

  function isReconnecting(): boolean {
    if (!local.round || engine.ending) return false;
    if (engine.spectator) return engine.spectator.depth === null;
    if (!succession.sequencer) return !succession.leader;
    const isMissed = local.round.roster.members.some(
      ({ key, presence }) => key && key !== self.key && presence !== 'left' && !mesh.departed.has(key),
    );
    return isMissed && engine.nowMs - hadCompanyMs < HOPE_MS && mesh.reachablePlayers(engine.nowMs).length === 0;
  }

  return {
    receive: (event, nowMs) => engine.receive(event, nowMs),
    advance(nowMs) {
      const wakeMs = engine.advance(nowMs);
      if (mesh.peers.some((peer) => peer.isPlayer && peer.isReachable(engine.nowMs))) hadCompanyMs = engine.nowMs;
      return wakeMs;
    },
    takeActions: () => mesh.actions.splice(0),
    takeNotices: () => local.notices.splice(0),
    status() {
      const { ending } = engine;
      return {
        ...roomStatus(local, engine.lag, engine.nowMs),
        phase: phase(),
        error: ending && ending !== 'left' ? { code: ending, message: ROOM_ERRORS[ending] } : null,
        reconnecting: isReconnecting(),
        spectators: spectatorsOf(local).length,
      };
    },

    get log() {
      return local.round?.header.isRun ? local.round.log : null;
    },
    get seat() {
      return local.member?.seat ?? null;
    },
    get sequencerSeat() {
      return local.round?.roster.epoch?.seat ?? null;
    },
    get dueTick() {
      return local.round?.header.isRun ? local.dueTick : 0;
    },
    get agreedTick() {
      return local.agreement.agreedTick;
    },
    punctuality: local.punctuality,
    tickFraction: (nowMs) => fraction(local.dueTick, local.pacing.playOffsetMs, nowMs),
    commandFraction: (nowMs) => fraction(local.controls.newestTick, local.pacing.commandOffsetMs, nowMs),
    commandsAfter(tick) {
      const { round, member, isCommanding } = local;
      return round?.isLive && member && isCommanding ? local.controls.after(tick, round.log, member) : [];
    },
    ran: (tick, stateChain) => local.ran(tick, stateChain),
    finish: () => local.finish(),

    setProfile(profile) {
      checkSize('a profile', profile.length, MAX_PROFILE_CHARS);
      local.profile = profile;
      ask();
    },
    setReady: (ready) => ask({ type: 'ready', ready }),
    setPaused: (paused) => ask({ type: 'pause', paused }),
    leave: () => engine.end('left', 'left'),

    setSettings(settings) {
      checkSize('the settings', settings.length, MAX_SETTINGS_CHARS);
      ask({ type: 'settings', settings });
    },
    setLocked: (locked) => ask({ type: 'lock', locked }),
    addBot(profile) {
      checkSize('a profile', profile.length, MAX_PROFILE_CHARS);
      ask({ type: 'add-bot', profile });
    },
    kick(seat) {
      const member = local.round?.roster.at(seat);
      if (member) ask({ type: 'kick', seat, key: member.key });
    },
    start(setup) {
      checkSize('a setup', setup.length, MAX_SETUP_BYTES);
      if (local.round) ask({ type: 'start', lineUp: lineUpOf(local.round.roster) }, setup);
    },
    again: () => ask({ type: 'again' }),

    sendParcel(seat, bytes) {
      const wire = self.isPlayer ? mesh.player(local.round?.roster.at(seat)?.key ?? null)?.wire : undefined;
      if (!wire || wire.queuedBytes[Lane.Parcel] + bytes.length > MAX_PARCEL_BYTES) return false;
      wire.send(Lane.Parcel, bytes);
      return true;
    },
    bench(seat, reason) {
      if (local.round?.roster.at(seat)) ask({ type: 'bench', seat, reason: reason.slice(0, MAX_REASON_CHARS) });
    },
  };
}
