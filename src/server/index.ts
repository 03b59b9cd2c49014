import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { Server, type ExtendedError } from 'socket.io';
import type { DeviceSocket } from './broadcaster.js';
import { Callers, type AccessRules, type Caller } from './callers.js';
import { ServiceClock } from './clock.js';
import { ClientConnection, type Service } from './connection.js';
import { Files } from './files.js';
import { respond, type Site } from './http.js';
import { refusalOf, refuse, report } from './refusal.js';
import { Rooms } from './rooms.js';
import { Solver } from './solver.js';
import { FileStore } from './store/file-store.js';
import { RedisStore } from './store/redis-store.js';

export interface ServerOptions extends AccessRules {
  port: number;
  host: string;
  data?: string;
  redis?: string;
  keptMs: number;
  /** The folder that holds the built library. */
  dist: string;
}

/** A laptop that has gone to sleep is known to be away within their sum. */
export const PING = { pingInterval: 5000, pingTimeout: 8000 };
const SWEEP_MS = 3000;

const urlOf = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where other devices would find a server that listens on every interface. */
function addressOutside({ address, port }: AddressInfo): string | undefined {
  if (address !== '0.0.0.0' && address !== '::') return undefined;
  const outside = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal);
  return outside && urlOf(outside.address, port);
}

function acceptConnections(io: Server, { callers, service }: Site): void {
  const max = service.limits.connectionsAnAddress;
  // A device is refused here and not sooner, since a browser is not told why a WebSocket would not
  // open.
  io.use((socket, next) => {
    try {
      const caller = callers.admit(socket.request);
      if (caller.connections >= max) refuse('tooManyConnections', { max });
      caller.connections++;
      socket.conn.once('close', () => caller.connections--);
      socket.data = caller;
      next();
    } catch (error) {
      next(Object.assign(new Error(), { data: refusalOf(error) }) as ExtendedError);
    }
  });
  io.on(
    'connection',
    (socket) => new ClientConnection(socket as DeviceSocket, socket.data as Caller, service),
  );
  io.on('grown', (code: string, length: number) => service.rooms.catchUpWith(code, length));
}

export async function startServer(options: ServerOptions) {
  const { port, host, redis, limits, dist } = options;
  let site: Site | undefined = undefined;
  const http = createServer((request, response) => respond(site, request, response));
  await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  const listening = http.address() as AddressInfo;
  const data = options.data ?? join(homedir(), '.chalkplay', `rooms-${listening.port}`);
  const store = await (redis ? RedisStore.at(redis) : FileStore.at(data)).catch((error) => {
    http.close().closeAllConnections();
    throw error;
  });

  const io = new Server({
    ...PING,
    serveClient: false,
    connectTimeout: 10_000,
    maxHttpBufferSize: limits.messageBytes,
    cors: { origin: '*' },
    // Long polling needs each of a device's requests to reach the same process.
    transports: redis ? ['websocket'] : ['websocket', 'polling'],
    adapter: store instanceof RedisStore ? store.adapter : undefined,
  });
  const clock = new ServiceClock(store, () => rooms.refresh());
  const address = addressOutside(listening);
  const onGrown = (code: string, length: number) => {
    if (redis) io.serverSideEmit('grown', code, length);
  };
  const rooms: Rooms = new Rooms({ store, clock, limits, address, onGrown }, options.keptMs);
  const solver = new Solver(join(dist, 'cli/solver-thread.js'), limits.waitingDeals);
  const service: Service = { rooms, clock, solver, limits, isStopping: false };
  const callers = new Callers(options);
  await Promise.all([clock.beat(), rooms.sweep()]);
  site = { files: new Files(dist), callers, service };
  acceptConnections(io, site);
  io.attach(http);

  const sweep = async () => {
    await rooms.sweep().catch(report);
    callers.forgetIdle();
    if (!service.isStopping) sweeping.refresh();
  };
  const sweeping = setTimeout(sweep, SWEEP_MS);

  async function stop(): Promise<void> {
    service.isStopping = true;
    clearTimeout(sweeping);
    clock.stop();
    solver.stop();
    rooms.close();
    const closing = io.close();
    http.closeAllConnections();
    await closing;
    await store.close();
  }

  const url = urlOf(address ? '127.0.0.1' : host, listening.port);
  return { url, address, data: redis ? undefined : data, stop };
}
