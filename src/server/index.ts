import { getRequestListener, type HttpBindings } from '@hono/node-server';
import type { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { ENGLISH } from '../engine/translator.js';
import { SHORTEST_ADMIN_KEY } from '../protocol/admin.js';
import { isEveryInterface, LISTEN_BACKLOG, LOOPBACK, urlOf } from './addresses.js';
import { Callers, type AccessRules } from './callers.js';
import { Classes } from './classes/classes.js';
import { HomeworkBanks } from './classes/homework-banks.js';
import { ServiceClock } from './clock.js';
import { Files } from './http/files.js';
import { routesOf, routesWhileStarting } from './http/routes.js';
import { LoadMeter } from './load-meter.js';
import { isLoopback } from './lti/fields.js';
import { Lti } from './lti/lti.js';
import { findNetworks } from './networks.js';
import { report } from './refusal.js';
import { RoomOpener } from './room-opener.js';
import { Rooms } from './rooms.js';
import type { Service } from './service.js';
import { createSocketServer } from './sockets.js';
import { GroupWriter } from './store/group-writer.js';
import { openStore, type OpenStore, type StoreOptions } from './store/open-store.js';
import { createThreads, type Threads } from './threads/thread.js';
import { SERVER } from './wording.js';

export interface AdditionParts {
  http: Server;
  service: Service;
  databasePath?: string;
}

/** What the download adds to a server. */
export interface Addition {
  /** Where other devices can reach the server at this moment. */
  address(): string | undefined;
  /** Called once the store is open. It gives the routes under /computer. */
  attach(parts: AdditionParts): Promise<Hono<{ Bindings: HttpBindings }>>;
}

export interface ServerOptions extends AccessRules, StoreOptions {
  port: number;
  host: string;
  keptMs: number;
  adminKey?: string;
  /** The address by which platforms and pupils reach the server. It ends with a slash. */
  publicUrl?: URL;
  /** The folder that holds the built library. */
  dist: string;
  addition?: Addition;
}

const SWEEP_MS = 3000;

/** Where other devices would find a server that listens on every interface. */
function addressOutside({ address, port }: AddressInfo): string | undefined {
  if (!isEveryInterface(address)) return undefined;
  const { network, networks } = findNetworks(networkInterfaces());
  // Nobody can be asked to choose here, so a doubtful address is better than none.
  const outside = network ?? networks[0];
  return outside && urlOf(outside.address, port);
}

function createService(
  { store, database }: OpenStore,
  threads: Threads,
  options: ServerOptions,
  address: () => string | undefined,
) {
  const { limits, keptMs, publicUrl } = options;
  const clock = new ServiceClock(store, () => rooms.refresh());
  const writer = new GroupWriter(store, (error, bytes) => clock.interrupt(error, bytes));
  const banks = database && new HomeworkBanks(database.queries, threads.reader);
  const rooms: Rooms = new Rooms({ store, writer, clock, limits, address }, threads, banks);
  const classes = database && new Classes(database, rooms, { threads, limits, keptMs, address });
  const classRooms = classes?.rooms;
  const opener = new RoomOpener({ store, rooms, classRooms, threads, limits, keptMs });
  const lti = classes && publicUrl && new Lti(classes, publicUrl);
  const load = new LoadMeter();
  const isDownload = !!options.addition;
  return {
    store,
    rooms,
    opener,
    classes,
    lti,
    clock,
    threads,
    load,
    limits,
    isDownload,
    isStopping: false,
  };
}

/** Clears away, every few seconds, whatever is no longer needed. */
function keepSweeping(service: Service, callers: Callers): NodeJS.Timeout {
  const timer = setTimeout(async () => {
    service.load.endPeriod();
    callers.forgetIdle();
    await service.rooms.sweep().catch(report);
    if (!service.isStopping) await service.opener.sweep().catch(report);
    if (!service.isStopping) await service.classes?.sweep().catch(report);
    if (!service.isStopping) await service.lti?.sweep().catch(report);
    if (!service.isStopping) timer.refresh();
  }, SWEEP_MS);
  return timer;
}

export async function startServer(options: ServerOptions) {
  const { port, host, limits, dist, adminKey, publicUrl, addition, warn } = options;
  let routes: Pick<ReturnType<typeof routesOf>, 'fetch'> = routesWhileStarting();
  const http = createServer(
    getRequestListener((request, env) => routes.fetch(request, env), {
      overrideGlobalObjects: false,
      // This is for a request whose path is too odd to be routed at all.
      errorHandler: () => new Response(SERVER.notFound, { status: 404 }),
    }),
  );
  await once(http.listen({ port, host, backlog: LISTEN_BACKLOG }), 'listening');
  const listening = http.address() as AddressInfo;
  const outside = addressOutside(listening);
  const publicAddress = publicUrl && !isLoopback(publicUrl) ? publicUrl.href : undefined;
  const address = () => publicAddress ?? (addition ? addition.address() : outside);
  const threads = createThreads(join(dist, 'cli/worker.js'), limits.waitingTasks);
  const closeThreads = () => Object.values(threads).forEach((thread) => thread.close());
  const opened = await openStore(options, threads.reader).catch((error) => {
    http.close().closeAllConnections();
    closeThreads();
    throw error;
  });

  const { store, where, database } = opened;
  const service: Service = createService(opened, threads, options, address);
  const callers = new Callers(options);
  await service.opener.sweep().catch(report);
  await service.classes?.sweep().catch(report);
  await service.lti?.start(store.isShared);
  await service.clock.beat();
  const io = createSocketServer(service, callers);
  // Long polling needs each of a device's requests to reach the same process.
  io.attach(http, { transports: store.isShared ? ['websocket'] : ['websocket', 'polling'] });
  const admin = {
    key: adminKey,
    databasePath: database?.path,
    countDevices: () => io.engine.clientsCount,
  };
  const sweeping = keepSweeping(service, callers);
  const computer = await addition
    ?.attach({ http, service, databasePath: database?.path })
    .catch(async (error) => {
      await stop();
      throw error;
    });
  routes = routesOf({ files: new Files(dist, !!service.lti), callers, service, admin, computer });
  if (adminKey && adminKey.length < SHORTEST_ADMIN_KEY)
    warn(ENGLISH.fill(SERVER.shortAdminKey, { least: SHORTEST_ADMIN_KEY }));

  async function stop(): Promise<void> {
    service.isStopping = true;
    clearTimeout(sweeping);
    service.lti?.stop();
    service.clock.stop();
    service.load.stop();
    closeThreads();
    const closing = [service.rooms.close(), io.close()];
    http.closeAllConnections();
    await Promise.all(closing);
    await store.close();
  }

  const url = urlOf(outside ? LOOPBACK : host, listening.port);
  return { url, address: address(), where, hasClasses: !!database, hasLti: !!service.lti, stop };
}
