/** The first three messages each way on a link: version, hello with a challenge, and the answer to the other's. */

import { Malformed } from '../bits.ts';
import type { Identity } from './identity.ts';
import { MAX_PARCEL_BYTES, MAX_SETUP_BYTES, PROTOCOL_VERSION } from '../limits.ts';
import type { Message, MessageOf } from './messages.ts';
import type { Peer } from './peer.ts';

export type Place = MessageOf<'hello'>['place'];

const MAX_CONTROL_BYTES = 4 * MAX_SETUP_BYTES;
const MAX_SPECTATOR_BYTES = 8192;

export function greet(peer: Peer, self: Identity, build: string, place: Place): void {
  const { key, isPlayer, instance } = self;
  peer.send({ type: 'version', protocol: PROTOCOL_VERSION, build });
  peer.send({ type: 'hello', key, isPlayer, instance, nonce: peer.nonce, place });
}

/** Moves a peer one stage on. False when it runs another version. Throws `Malformed` on anything out of turn. */
export function shakeHands(peer: Peer, message: Message, self: Identity, build: string): boolean {
  if (peer.stage === 'opened' && message.type === 'version') {
    peer.stage = 'same-version';
    return message.protocol === PROTOCOL_VERSION && message.build === build;
  }
  // A challenge sent back as it came would make this side's answer good for the other side too.
  if (peer.stage === 'same-version' && message.type === 'hello' && message.nonce !== peer.nonce) {
    peer.stage = 'greeted';
    peer.hello = message;
    peer.send({ type: 'answer', answer: self.answer(message, message.nonce, `${self.key} ${peer.nonce}`) });
    return true;
  }
  const { hello } = peer;
  if (!hello || message.type !== 'answer') throw new Malformed('a handshake is out of order');
  if (hello.instance === self.instance) throw new Malformed('a link leads back to this peer');
  if (message.answer !== self.answer(hello, peer.nonce, `${hello.key} ${hello.nonce}`)) {
    throw new Malformed('a peer does not hold the invite or the key that it claims');
  }
  peer.stage = 'proven';
  peer.key = hello.key;
  peer.isPlayer = hello.isPlayer;
  peer.isTeammate = peer.isPlayer && self.isPlayer;
  const mayFeed = peer.isPlayer || (!self.isPlayer && peer.wasDialled);
  peer.wire.limitBytes = [mayFeed ? MAX_CONTROL_BYTES : MAX_SPECTATOR_BYTES, peer.isTeammate ? MAX_PARCEL_BYTES : 0];
  return true;
}
