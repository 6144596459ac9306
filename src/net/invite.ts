/** Invites and what derives from them, one way only: invite, then watch key, then broker addresses. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { accept, refuse, type Result } from '../result.ts';
import type { Address } from './link.ts';

/** `code` is in its plain form: capitals and digits with no separators. */
export interface Ticket {
  readonly type: 'join' | 'watch';
  readonly code: string;
}

/** Crockford's base 32, which leaves out the letters that people mistake for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const INVITE_CHARS = 16;
const WATCH_CHARS = 20;
const MAX_TYPED_CHARS = 4096;

/** A hash of labelled text. No part but the last may hold a line break. */
export function digest(...parts: string[]): Uint8Array {
  return sha256(utf8ToBytes(['riftstep', ...parts].join('\n')));
}

function spell(bytes: Uint8Array, length: number): string {
  return Array.from(bytes.subarray(0, length), (byte) => ALPHABET[byte & 31]).join('');
}

/** 80 bits. */
export function makeInvite(entropy: Uint8Array): string {
  return spell(digest('invite', bytesToHex(entropy)), INVITE_CHARS);
}

export function watchKeyOf(invite: string): string {
  return spell(digest('watch', invite), WATCH_CHARS);
}

export function addressOf(watchKey: string, slot: number): Address {
  const name = (...parts: string[]): string => bytesToHex(digest(...parts, watchKey).subarray(0, 12));
  return { room: name('room'), slot: name('slot', String(slot)) };
}

/** In groups of four, for reading aloud. */
export function formatCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$&-');
}

/** The code goes in the fragment, which a browser sends to no server. */
export function ticketLink(pageUrl: string, ticket: Ticket): string {
  return `${pageUrl.split('#')[0]}#${ticket.type}=${formatCode(ticket.code)}`;
}

/** Takes a code as typed, a fragment, or a whole link, even inside a pasted sentence. The length tells the kind. */
export function parseTicket(text: string): Result<Ticket> {
  if (text.length > MAX_TYPED_CHARS) return refuse('That is too long to be an invite.');
  const plain = text.normalize('NFKC').replace(/%20|\p{Cf}/gu, '');
  const inLink = /(?:^|[#&?/]|%23)(?:join|watch)(?:=|%3D)\s*((?:[a-z0-9]{4}[- ]){3}[\w-]*|[\w-]*)/i.exec(plain);
  if (!inLink && plain.includes('://')) return refuse('That link holds no invite. Copy the whole link again.');
  const code = (inLink?.[1] ?? plain)
    .replace(/[\s\p{P}<>`−]/gu, '')
    .toUpperCase()
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0');
  if (code === '') return refuse('Type or paste an invite.');
  const stray = Array.from(code).find((character) => !ALPHABET.includes(character));
  if (stray) return refuse(`An invite never holds "${stray}". Check it for a typing slip.`);
  if (code.length === INVITE_CHARS) return accept({ type: 'join', code });
  if (code.length === WATCH_CHARS) return accept({ type: 'watch', code });
  return refuse(`An invite has ${INVITE_CHARS} characters and a watch code ${WATCH_CHARS}; that has ${code.length}.`);
}
