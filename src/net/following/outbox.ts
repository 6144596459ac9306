/** This player's requests, held until there is a sequencer to take them. */

import type { Local } from '../local.ts';
import { NO_BYTES, type Request } from '../mesh/messages.ts';
import type { Succession } from '../sequencing/succession.ts';

/** A dragged slider must not look like a flood. */
const SEND_GAP_MS = 100;
const PROFILE_RETRY_MS = 2000;
const MAX_WAITING = 32;
const ONLY_THE_LAST_COUNTS = new Set<Request['type']>(['profile', 'ready', 'pause', 'settings', 'lock']);

export class Outbox {
  private readonly local: Local;
  private waiting: { request: Request; body: Uint8Array }[] = [];
  private sentMs = -Infinity;
  private offered = { profile: '', atMs: -Infinity };

  constructor(local: Local) {
    this.local = local;
  }

  add(request: Request, body = NO_BYTES): void {
    const { type } = request;
    if (ONLY_THE_LAST_COUNTS.has(type)) this.waiting = this.waiting.filter((each) => each.request.type !== type);
    if (this.waiting.length < MAX_WAITING) this.waiting.push({ request, body });
  }

  /** The profile is offered until the log shows it, which is also how a seat is won, or won back after a rewind. */
  offerProfile(nowMs: number): void {
    const { member, profile, isCurrent } = this.local;
    const isNews = profile !== this.offered.profile;
    if (!isCurrent || (!isNews && (member?.profile === profile || nowMs - this.offered.atMs < PROFILE_RETRY_MS)))
      return;
    this.offered = { profile, atMs: nowMs };
    this.add({ type: 'profile', profile });
  }

  flush({ sequencer, leader }: Succession, nowMs: number): void {
    const { self, member } = this.local;
    if (this.waiting.length === 0 || (!sequencer && (!leader || nowMs - this.sentMs < SEND_GAP_MS))) return;
    this.sentMs = nowMs;
    const ready = this.waiting.filter(({ request }) => member || request.type === 'profile');
    this.waiting = this.waiting.filter((each) => !ready.includes(each));
    for (const { request, body } of ready) {
      if (sequencer) sequencer.request(self.key, request, body);
      else leader?.send({ type: 'request', request }, body);
    }
  }
}
