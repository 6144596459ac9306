/** The client's one socket to the server's relay, which carries any number of links. */
import type { Address, LinkId } from '../link.ts';
import { SERVER_TIMEOUT_MS } from './config.ts';
import { addressText, decodeFrame, encodeFrame, type RelayFrame } from './relay-frame.ts';
import { FAST_BACKLOG_BYTES, SURE_BACKLOG_BYTES, type WireListener } from './wire.ts';

type RelayAnswer = RelayFrame['kind'] | 'down';

interface RelayListener {
  /** Returns who should hear a new link, or nothing to refuse it. */
  called(): WireListener | undefined;
  /** `wentSilent` means that the socket had opened, and that the network then cut it with no sign. */
  dropped(wentSilent: boolean): void;
}

export class Relay {
  readonly #url: string;
  readonly #listener: RelayListener;
  readonly #wires = new Map<LinkId, WireListener>();
  /** Those who wait for an answer, by the number of their request. Number 0 waits for the socket to open. */
  readonly #waiting = new Map<number, (answer: RelayAnswer) => void>();
  #socket?: WebSocket;
  #connecting?: Promise<RelayAnswer>;
  #lastNumber = 0;
  #heardSinceKeepAlive = true;

  constructor(url: URL, listener: RelayListener) {
    this.#url = url.href.replace(/^http/, 'ws');
    this.#listener = listener;
  }

  async connect(): Promise<boolean> {
    if (!this.#socket) {
      this.#socket = new WebSocket(this.#url);
      this.#socket.binaryType = 'arraybuffer';
      this.#socket.onopen = () => this.#waiting.get(0)?.('opened');
      this.#socket.onmessage = ({ data }) =>
        this.#read(data instanceof ArrayBuffer ? decodeFrame(new Uint8Array(data)) : undefined);
      this.#socket.onclose = this.#socket.onerror = () => this.#drop();
      this.#connecting = this.#answerTo(0);
    }
    return (await this.#connecting) === 'opened';
  }

  listen(address: Address, token: string): Promise<RelayAnswer> {
    return this.#ask('listen', `${addressText(address)} ${token}`);
  }

  unlisten(): void {
    this.#send('unlisten', 0);
  }

  probe(address: Address): Promise<RelayAnswer> {
    return this.#ask('probe', addressText(address));
  }

  dial(address: Address, listener: WireListener): Promise<RelayAnswer> {
    return this.#ask('dial', addressText(address), (link) => this.#openWire(link, listener));
  }

  /** Left to itself, TCP may take minutes to notice that the network has cut a socket. */
  keepAlive(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (!this.#heardSinceKeepAlive) return this.#drop(true);
    this.#heardSinceKeepAlive = false;
    this.#send('probe', 0);
  }

  close(): void {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    this.#heardSinceKeepAlive = true;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    for (const answer of this.#waiting.values()) answer('down');
  }

  #drop(wentSilent = false): void {
    if (!this.#socket) return;
    this.close();
    const lost = [...this.#wires.values()];
    this.#wires.clear();
    for (const listener of lost) listener.lost();
    this.#listener.dropped(wentSilent);
  }

  #send(...frame: Parameters<typeof encodeFrame>): void {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    if (frame[0] === 'fast' && socket.bufferedAmount > FAST_BACKLOG_BYTES) return;
    if (socket.bufferedAmount > SURE_BACKLOG_BYTES) this.#drop();
    else socket.send(encodeFrame(...frame));
  }

  /** `opened` is called before the answer settles, so that no message can overtake it. */
  async #ask(kind: RelayFrame['kind'], body: string, opened?: (link: LinkId) => void): Promise<RelayAnswer> {
    if (!(await this.connect())) return 'down';
    const number = ++this.#lastNumber;
    const answer = this.#answerTo(number, opened);
    this.#send(kind, number, body);
    return answer;
  }

  #answerTo(number: number, opened?: (link: LinkId) => void): Promise<RelayAnswer> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => (this.#socket ? this.#drop(number > 0) : resolve('down')), SERVER_TIMEOUT_MS);
      this.#waiting.set(number, (answer) => {
        clearTimeout(timer);
        this.#waiting.delete(number);
        if (answer === 'opened') opened?.(number);
        resolve(answer);
      });
    });
  }

  #openWire(link: LinkId, listener: WireListener | undefined): void {
    if (!listener) return this.#send('close', link);
    this.#wires.set(link, listener);
    listener.opened(
      {
        send: (channel, bytes) => this.#send(channel, link, bytes),
        // The socket keeps order, so whatever was sent before arrives first.
        close: () => void (this.#wires.delete(link) && this.#send('close', link)),
      },
      'relay',
    );
  }

  #read(frame: RelayFrame | undefined): void {
    if (!frame) return this.#drop();
    this.#heardSinceKeepAlive = true;
    const { kind, link, body } = frame;
    const wire = this.#wires.get(link);
    if (kind === 'fast' || kind === 'sure') wire?.message(kind, body);
    else if (kind === 'close' && this.#wires.delete(link)) wire?.lost();
    else if (kind === 'opened' && link < 0) this.#openWire(link, this.#listener.called());
    else this.#waiting.get(link)?.(kind);
  }
}
