import { io, type Socket } from 'socket.io-client';
import { copy } from '../../engine/copy.js';
import { GameError } from '../../engine/errors.js';
import { badSetting } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { KnownViews } from '../../protocol/known-views.js';
import type {
  Handshake,
  Opened,
  Opening,
  PlayChanges,
  Refused,
  Reply,
  Request,
  ServerEvents,
} from '../../protocol/messages.js';
import { messageOf } from '../../protocol/wording.js';
import { ROOM } from './wording.js';

/** Dealing a hard puzzle is the slowest thing that a server does. */
const WAIT_MS = { usual: 8000, start: 60_000 };
const RETRY_MS = 500;
/** A filter may hold a WebSocket's handshake for ever, so the first try is not waited for long. */
const FIRST_TRY_MS = 3000;

/** Whether a refusal is of the kind that asking again later may get past. */
export const isPassing = ({ refused }: Reply) => /^(unavailable|tooFast|lost)$/.test(refused ?? '');

/** The address of a server, ending with a slash. With none named, it is the page's own server. */
export function serverAt(address = ''): URL {
  try {
    const url = new URL(address.trim().replace(/^ws/, 'http') || '/', document.baseURI);
    if (/^https?:$/.test(url.protocol)) return new URL(url.pathname.replace(/\/*$/, '/'), url);
  } catch {
    // It is refused below.
  }
  throw badSetting('server', address, ROOM.aServer);
}

export const unreachable = (server: URL) =>
  new GameError(
    'no-server',
    (location.protocol === 'https:' && server.protocol === 'http:'
      ? ROOM.insecure
      : ROOM.unreachable
    ).with({
      server: server.host,
    }),
  );

async function callServer<Answer>(
  server: URL,
  path: string,
  t: Translator,
  body?: object,
): Promise<Answer> {
  let answer: Answer & Partial<Refused>;
  try {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    answer = await (await fetch(new URL(path, server), request)).json();
  } catch {
    throw unreachable(server);
  }
  if (answer.refused) throw new GameError('room-refused', messageOf(answer as Refused, t));
  return answer;
}

export const openRoom = async (server: URL, opening: Opening, t: Translator) =>
  (await callServer<Opened>(server, 'rooms', t, opening)).code;

/** A load balancer can send this to the process that has the room, by its `room`. */
export const openNextGame = (server: URL, code: string, opening: Opening, t: Translator) =>
  callServer(server, `rooms/${code}/game?room=${code}`, t, opening);

export interface Listener extends Partial<Pick<ServerEvents, 'room' | 'play' | 'class'>> {
  out: ServerEvents['out'];
  /** Called when the device has got in, has lost the server, or has failed to find it. */
  status(isIn: boolean): void;
}

/** A connection that comes back by itself, and enters its room again by its token each time. */
export class RoomSocket {
  isIn = false;
  private readonly socket: Socket;
  /** The listener is given copies of these, which it is free to keep or to change. */
  private readonly known = new KnownViews();
  /** They are tried in this order. Some school networks let no WebSocket through. */
  private readonly transports = ['websocket', 'polling'];
  /** Each gives up waiting for the reply to one request. */
  private readonly unanswered = new Set<() => void>();
  private hasChangedTransport = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    server: URL,
    private readonly greeting: Request & { type: 'enter' },
    private readonly listener: Listener,
    private readonly t: Translator,
  ) {
    this.socket = io(server.origin, {
      path: `${server.pathname}socket.io`,
      transports: [...this.transports],
      tryAllTransports: true,
      forceNew: true,
      // A load balancer can send all of a room's devices to one process by this.
      query: { room: greeting.code },
      auth: { takesChanges: true } satisfies Handshake,
      reconnectionDelay: 200,
      reconnectionDelayMax: 1500,
      timeout: FIRST_TRY_MS,
    });
    const { known } = this;
    this.socket
      .on('room', (room) => listener.room?.(room))
      .on('play', (play) => listener.play?.(copy((known.play = play))))
      .on('playChanges', (changes) => this.onPlayChanges(changes))
      .on('class', (overview) => listener.class?.(copy((known.overview = overview))))
      .on('classChanges', (changes) => listener.class?.(copy(known.changeOverview(changes))))
      .on('out', (why) => this.onTurnedAway(why))
      .on('connect', () => this.enter())
      .on('disconnect', () => this.onDisconnect())
      .on('connect_error', (error) => this.onConnectError(error));
  }

  /** Sends a request, and never rejects. Nothing is held for later, as the caller knows best what is still worth sending. */
  ask(request: Request): Promise<Reply> {
    const lost = { refused: 'lost', message: this.t(ROOM.lost) };
    if (!this.socket.connected || (!this.isIn && request !== this.greeting))
      return Promise.resolve(lost);
    const wait = request.type === 'start' ? WAIT_MS.start : WAIT_MS.usual;
    // Socket.IO's own time-out would drop a late reply, and with it news that later news builds on.
    return new Promise((resolve) => {
      const timer = setTimeout(() => finish(lost), wait);
      const finish = (reply: Reply) => {
        clearTimeout(timer);
        this.unanswered.delete(giveUp);
        resolve(reply);
      };
      const giveUp = () => finish(lost);
      this.unanswered.add(giveUp);
      this.socket.emit('ask', request, (reply: Reply) => {
        if ('news' in reply) this.onPlayChanges(reply.news!);
        finish(reply.refused ? this.translated(reply) : reply);
      });
    });
  }

  close(): void {
    clearTimeout(this.retry);
    this.isIn = false;
    this.socket.off().disconnect();
    for (const giveUp of this.unanswered) giveUp();
  }

  private onPlayChanges(changes: PlayChanges): void {
    this.listener.play?.(copy(this.known.changePlay(changes)));
  }

  private onDisconnect(): void {
    for (const giveUp of this.unanswered) giveUp();
    this.setStatus(false);
  }

  private async enter(): Promise<void> {
    clearTimeout(this.retry);
    const { id } = this.socket;
    const reply = await this.ask(this.greeting);
    if (!this.socket.connected || id !== this.socket.id) return;
    if (reply.refused && !isPassing(reply)) return this.onTurnedAway(reply);
    if (reply.refused) this.retry = setTimeout(() => this.enter(), RETRY_MS);
    this.setStatus(!reply.refused);
  }

  /** Socket.IO tries the other transport after an error, but not after a time-out. */
  private onConnectError({ data, message }: Error & { data?: Refused }): void {
    if (data?.refused) return this.onTurnedAway(data);
    if (message === 'timeout') {
      const manager = this.socket.io;
      manager.opts.transports = [...this.transports.reverse()];
      manager.timeout(WAIT_MS.usual);
      const isFirst = !this.hasChangedTransport;
      this.hasChangedTransport = true;
      // The server is not known to be out of reach until both have been tried.
      if (isFirst) return;
    }
    this.setStatus(false);
  }

  private setStatus(isIn: boolean): void {
    this.isIn = isIn;
    this.listener.status(isIn);
  }

  private onTurnedAway(why: Refused): void {
    this.close();
    this.listener.out(this.translated(why));
  }

  private translated(why: Refused): Refused {
    return { ...why, message: messageOf(why, this.t) };
  }
}
