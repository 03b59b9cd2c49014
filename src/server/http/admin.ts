// The routes under /admin. The page itself holds no data, and is served with the other files.
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { createHash, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import { SHORTEST_ADMIN_KEY, type AdminStatus } from '../../protocol/admin.js';
import { setPassphrase } from '../classes/passphrase.js';
import { giveNewLink, listTeachers } from '../classes/teachers.js';
import { ltiAdminRoutes } from '../lti/routes/admin-routes.js';
import { refuse, report } from '../refusal.js';
import { text } from '../schemas/common.js';
import type { Service } from '../service.js';
import { sendBackup } from './backup.js';
import { bearerTokenOf } from './bearer-token.js';
import { bodyOf } from './json-body.js';

export interface AdminOptions {
  key?: string;
  /** The SQLite file, if that is where the data is. */
  databasePath?: string;
  countDevices(): number;
}

const PASSPHRASE = v.strictObject({ passphrase: text(200) });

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

export function adminRoutes(service: Service, admin: AdminOptions) {
  const { key = '', databasePath } = admin;
  const classes = () => service.classes ?? refuse('noClasses');
  return new Hono<{ Bindings: HttpBindings }>()
    .use((context, next) => {
      if (key.length < SHORTEST_ADMIN_KEY) refuse('adminOff', { least: SHORTEST_ADMIN_KEY });
      if (timingSafeEqual(hashOf(bearerTokenOf(context)), hashOf(key))) return next();
      context.header('www-authenticate', 'Bearer');
      return refuse('notAdmin');
    })
    .get('/status', async (context) => context.json(await statusOf(service, admin)))
    .get('/teachers', async (context) => context.json(await listTeachers(classes().queries)))
    .post('/teachers/:id/link', async (context) =>
      context.json({ token: await giveNewLink(classes(), context.req.param('id')) }),
    )
    .put('/passphrase', async (context) => {
      const { passphrase } = await bodyOf<{ passphrase: string }>(context, PASSPHRASE);
      await setPassphrase(classes().queries, passphrase);
      return context.json({});
    })
    .route('/lti', ltiAdminRoutes(service))
    .get('/backup', (context) => sendBackup(context, databasePath, service));
}
