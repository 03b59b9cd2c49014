import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Callers } from '../callers.js';
import { handleCall, isCall } from '../classes/calls/index.js';
import { launchRoutes } from '../lti/routes/launch-routes.js';
import { registrationRoutes } from '../lti/routes/registration-routes.js';
import { refusalOf, refuse } from '../refusal.js';
import type { Service } from '../service.js';
import { SERVER } from '../wording.js';
import { adminRoutes, type AdminOptions } from './admin.js';
import { bearerTokenOf } from './bearer-token.js';
import type { Files } from './files.js';
import { redirectMistyped } from './mistyped-address.js';
import { withUpload } from './upload.js';

export interface Site {
  files: Files;
  callers: Callers;
  service: Service;
  admin: AdminOptions;
  /** The download's own routes. */
  computer?: Hono<{ Bindings: HttpBindings }>;
}

/** The HTTP status for each refusal, by its name. Any other is 400. */
const STATUSES: [RegExp, ContentfulStatusCode][] = [
  [/^(not(Admin|Computer)|launchOver|wrong(Link|Code))$/, 401],
  [/^(origin|notOwner|notApproved|notInCourse|noRequests|wrong(Passphrase|Share))$/, 403],
  [/^(adminOff|ltiOff|no(Platform|Room|Class|Pupil|Assignment|Question|Set|Teacher))$/, 404],
  [/^tooLarge$/, 413],
  [/^(tooMany|tooFast)/, 429],
  [/^(noBackup|noClasses)$/, 501],
  [/^(unavailable|serverFull)$/, 503],
];

/** Any page may read an answer, as a browser shows it none that its cookies were sent for. */
const HEADERS = {
  'access-control-allow-origin': '*',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

function sendRefusal(error: unknown, context: Context): Response {
  const refusal = refusalOf(error);
  const [, status = 400] = STATUSES.find(([names]) => names.test(refusal.refused)) ?? [];
  return context.json(refusal, status);
}

function newApp() {
  return new Hono<{ Bindings: HttpBindings }>()
    .use((context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      return next();
    })
    .onError(sendRefusal)
    .notFound((context) => context.text(SERVER.notFound, 404));
}

/** What a server answers until its store is ready. */
export const routesWhileStarting = () => newApp().all('*', () => refuse('unavailable'));

export function routesOf({ files, callers, service, admin, computer }: Site) {
  const { rooms, opener, clock, limits } = service;

  return newApp()
    .get('/health', (context) =>
      clock.isRunning ? context.json({ ready: true }) : refuse('unavailable'),
    )
    .post('/rooms', async (context) => {
      const { incoming } = context.env;
      const caller = callers.admit(incoming);
      const code = await withUpload(incoming, caller, limits, (body) => opener.open(body, caller));
      return context.json({ code }, 201);
    })
    .post('/rooms/:code/game', async (context) => {
      const { incoming } = context.env;
      const caller = callers.admit(incoming);
      const code = context.req.param('code');
      await withUpload(incoming, caller, limits, (body) => opener.openNextGame(code, body, caller));
      return context.json({});
    })
    .get('/rooms/:code', async (context) => {
      const caller = callers.admit(context.env.incoming);
      const { room } = await rooms.find(context.req.param('code'), caller);
      return context.json({ game: room.created.game, lang: room.t.tag });
    })
    .post('/calls/:name', async (context) => {
      const { incoming } = context.env;
      const caller = callers.admit(incoming);
      const name = context.req.param('name');
      if (!isCall(name)) return context.notFound();
      const call = (body: Uint8Array) =>
        handleCall({ name, token: bearerTokenOf(context), body, caller }, service);
      return context.json(await withUpload(incoming, caller, limits, call));
    })
    .route('/', launchRoutes(service.lti, files, callers))
    .route('/lti', registrationRoutes(service.lti))
    .route('/computer', computer ?? new Hono<{ Bindings: HttpBindings }>())
    .get('*', async (context, next) => (await files.send(context)) ?? next())
    .get('*', redirectMistyped)
    .route('/admin', adminRoutes(service, admin));
}
