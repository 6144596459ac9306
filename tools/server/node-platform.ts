/** What a browser gives the transport, made from node-datachannel and ws. */
import { createRequire } from 'node:module';
import { RTCPeerConnection, RTCSessionDescription, type RTCDataChannel } from 'node-datachannel/polyfill';
import { WebSocket } from 'ws';
import type { Alarm, Platform } from '../../src/net/links/pump.ts';

class PeerConnection extends RTCPeerConnection {
  /**
   * Candidates wait for the far side's description. A peer that has them sooner can start DTLS while libdatachannel
   * is still storing its fingerprint, and is then turned away: about one call in a hundred failed so.
   */
  #heldCandidates: Event[] | undefined = [];
  /** A channel that never opened outlives its connection, and would keep the process alive. */
  readonly #channels: { close(): void }[] = [];

  constructor(config: RTCConfiguration) {
    // The polyfill pastes credentials into a URL, where coturn's colons and slashes must be escaped.
    const iceServers = config.iceServers?.map(({ urls, username, credential }) => ({
      // libdatachannel knows no STUN over TLS.
      urls: [urls].flat().map((url) => url.replace(/^stuns:/, 'stun:')),
      username: username && encodeURIComponent(username),
      credential: credential && encodeURIComponent(credential),
    }));
    super({ ...config, iceServers });
  }

  override createDataChannel(label: string, options?: RTCDataChannelInit): RTCDataChannel {
    const channel = super.createDataChannel(label, options);
    this.#channels.push(channel);
    return channel;
  }

  override close(): void {
    for (const channel of this.#channels.splice(0)) channel.close();
    super.close();
  }

  override dispatchEvent(event: Event): boolean {
    if (event.type !== 'icecandidate' || !this.#heldCandidates) return super.dispatchEvent(event);
    this.#heldCandidates.push(event);
    return true;
  }

  override async setRemoteDescription(description: RTCSessionDescriptionInit): Promise<void> {
    await super.setRemoteDescription(description);
    const held = this.#heldCandidates ?? [];
    this.#heldCandidates = undefined;
    for (const event of held) this.dispatchEvent(event);
  }
}

function createAlarm(ring: () => void): Alarm {
  let timer: NodeJS.Timeout | undefined;
  return {
    set(delayMs) {
      clearTimeout(timer);
      timer = setTimeout(ring, Math.ceil(delayMs));
    },
    stop: () => clearTimeout(timer),
  };
}

export function nodePlatform(): Platform {
  // On loading, peerjs tries out a connection with its public STUN and TURN servers, and libdatachannel would
  // really contact them. So it is loaded while there is no WebRTC, and told afterwards.
  const { Peer, util } = createRequire(import.meta.url)('peerjs') as typeof import('peerjs');
  util.supports.data = true;
  Object.assign(globalThis, { RTCPeerConnection: PeerConnection, RTCSessionDescription, WebSocket: QuietSocket });
  // Told to use only TURN, libdatachannel still sends from its own address. The server's relay does hide it.
  return { createAlarm, loadPeer: async ({ turnOnly }) => (turnOnly ? undefined : Peer) };
}

/** ws throws an error that nobody listens for, and peerjs listens only for the `close` that follows. */
class QuietSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on('error', () => undefined);
  }
}
