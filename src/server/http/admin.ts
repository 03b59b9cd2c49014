// The routes under /admin. The page itself holds no data, and is served with the other files.
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { createHash, timingSafeEqual } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { SHORTEST_ADMIN_KEY, type AdminStatus } from '../../protocol/admin.js';
import { refuse, report } from '../refusal.js';
import type { Service } from '../service.js';

export interface AdminOptions {
  key?: string;
  /** The SQLite file, if that is where the data is. */
  databasePath?: string;
  countDevices(): number;
}

/** Hashes are compared, so that the time taken tells nothing of the key or of its length. */
const hashOf = (text: string) => createHash('sha256').update(text).digest();

async function statusOf(service: Service, admin: AdminOptions): Promise<AdminStatus> {
  const { clock, load, rooms, store } = service;
  return {
    isReady: clock.isRunning,
    load: {
      ...load.recent,
      devices: admin.countDevices(),
      rooms: rooms.loadedCount,
      processes: store.isShared ? clock.processes.length : 1,
      memoryBytes: process.memoryUsage.rss(),
    },
    storage: await store.usage().catch((error) => void report(error)),
    canBackUp: !!admin.databasePath,
  };
}

/** The copy is made in the temporary folder, so that it cannot fill the disk that moves are kept on. */
async function copyOf(path: string, { threads }: Service) {
  const folder = await mkdtemp(join(tmpdir(), 'chalkplay-backup-'));
  const remove = () => rm(folder, { recursive: true, force: true }).catch(report);
  try {
    const copy = join(folder, 'chalkplay.db');
    await threads.backup.run('copyDatabase', [path, copy]);
    const { size } = await stat(copy);
    return { size, stream: createReadStream(copy).once('close', remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

export function adminRoutes(service: Service, admin: AdminOptions) {
  const { key = '', databasePath } = admin;
  return new Hono<{ Bindings: HttpBindings }>()
    .use((context, next) => {
      if (key.length < SHORTEST_ADMIN_KEY) refuse('adminOff', { least: SHORTEST_ADMIN_KEY });
      const [, given = ''] =
        /^Bearer +(.*)$/i.exec(context.req.header('authorization') ?? '') ?? [];
      if (timingSafeEqual(hashOf(given), hashOf(key))) return next();
      context.header('www-authenticate', 'Bearer');
      return refuse('notAdmin');
    })
    .get('/status', async (context) => context.json(await statusOf(service, admin)))
    .get('/backup', async (context) => {
      const { size, stream } = await copyOf(databasePath ?? refuse('noBackup'), service);
      // Whoever asked may have gone while the copy was made, or may have wanted only the headers.
      context.env.outgoing.once('close', () => stream.destroy());
      if (context.env.outgoing.closed) stream.destroy();
      const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
      return context.body(Readable.toWeb(stream) as ReadableStream, 200, {
        'content-type': 'application/vnd.sqlite3',
        'content-length': String(size),
        'content-disposition': `attachment; filename="chalkplay-${day}.db"`,
      });
    });
}
