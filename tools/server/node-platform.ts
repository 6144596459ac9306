/** What a browser gives the transport, made from node-datachannel and ws. */
import { createRequire } from 'node:module';
import { RTCPeerConnection, RTCSessionDescription } from 'node-datachannel/polyfill';
import { WebSocket } from 'ws';
import type { Alarm, Platform } from '../../src/net/links/pump.ts';

/** The polyfill pastes credentials into a URL, where coturn's colons and slashes must be escaped. */
class PeerConnection extends RTCPeerConnection {
  constructor(config: RTCConfiguration) {
    const iceServers = config.iceServers?.map(({ urls, username, credential }) => ({
      // libdatachannel knows no STUN over TLS.
      urls: [urls].flat().map((url) => url.replace(/^stuns:/, 'stun:')),
      username: username && encodeURIComponent(username),
      credential: credential && encodeURIComponent(credential),
    }));
    super({ ...config, iceServers });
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
  return { createAlarm, loadPeer: async () => Peer };
}

/** ws throws an error that nobody listens for, and peerjs listens only for the `close` that follows. */
class QuietSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on('error', () => undefined);
  }
}
