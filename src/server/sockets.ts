import { Server, type ExtendedError } from 'socket.io';
import type { Caller, Callers } from './callers.js';
import { ClientConnection } from './connection.js';
import type { DeviceSocket } from './player-feed.js';
import { refusalOf, refuse } from './refusal.js';
import type { Service } from './service.js';

/** A laptop that has gone to sleep is known to be away within their sum. */
export const PING = { pingInterval: 5000, pingTimeout: 8000 };

/** At its address's limit, a connection takes the place of the oldest one that is in no room. */
function countConnection({ conn }: DeviceSocket, caller: Caller, max: number): void {
  if (caller.connections >= max) {
    const [oldest] = caller.strangers;
    if (!oldest) refuse('tooManyConnections', { max });
    caller.strangers.delete(oldest);
    oldest.close();
  }
  caller.connections++;
  caller.strangers.add(conn);
  conn.once('close', () => {
    caller.connections--;
    caller.strangers.delete(conn);
  });
}

/** Makes the server that devices connect to. It is not yet attached to HTTP. */
export function createSocketServer(service: Service, callers: Callers): Server {
  const { limits } = service;
  const io = new Server({
    ...PING,
    serveClient: false,
    connectTimeout: 10_000,
    maxHttpBufferSize: limits.messageBytes,
    cors: { origin: '*' },
  });
  // A device is refused here and not sooner, since a browser is not told why a WebSocket would not
  // open.
  io.use((socket, next) => {
    try {
      socket.data = callers.admit(socket.request);
      countConnection(socket, socket.data, limits.connectionsAnAddress);
      next();
    } catch (error) {
      next(Object.assign(new Error(), { data: refusalOf(error) }) as ExtendedError);
    }
  });
  io.on('connection', (socket) => new ClientConnection(socket, socket.data, service));
  return io;
}
