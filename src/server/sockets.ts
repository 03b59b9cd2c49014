import { Server, type ExtendedError } from 'socket.io';
import type { Callers } from './callers.js';
import { ClientConnection } from './connection.js';
import { refusalOf, refuse } from './refusal.js';
import type { Service } from './service.js';

/** A laptop that has gone to sleep is known to be away within their sum. */
export const PING = { pingInterval: 5000, pingTimeout: 8000 };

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
  /** Socket.IO lets one transport connect again and again, and each time would have fresh limits. */
  const admitted = new WeakSet<object>();
  // A device is refused here and not sooner, since a browser is not told why a WebSocket would not
  // open.
  io.use((socket, next) => {
    try {
      const { conn, request } = socket;
      if (admitted.has(conn)) refuse('tooFast');
      admitted.add(conn);
      const caller = callers.admit(request);
      caller.addConnection(conn);
      conn.once('close', () => caller.connections.delete(conn));
      socket.data = caller;
      next();
    } catch (error) {
      next(Object.assign(new Error(), { data: refusalOf(error) }) as ExtendedError);
    }
  });
  io.on('connection', (socket) => new ClientConnection(socket, socket.data, service));
  return io;
}
