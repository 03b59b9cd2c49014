// The routes under /admin/lti, which `protocol/lti/admin.ts` lists. The key has been checked already.
import { Hono } from 'hono';
import * as v from 'valibot';
import { LONGEST_TITLE, quote } from '../../../engine/settings.js';
import type { AdminLti, PlatformValues } from '../../../protocol/lti/admin.js';
import { id } from '../../classes/calls/fields.js';
import { bodyOf } from '../../http/json-body.js';
import { refuse } from '../../refusal.js';
import { list, visibleName } from '../../schemas/common.js';
import type { Service } from '../../service.js';
import { askForRoster } from '../course/roster-reader.js';
import { idText, secureUrl } from '../fields.js';
import { retryGrades } from '../grades/outbox.js';
import type { Lti } from '../lti.js';
import {
  confirmHost,
  listPlatforms,
  platformWithId,
  removePlatform,
  savePlatform,
  updatePlatform,
} from '../platform/platforms.js';
import { invite } from '../platform/registration.js';
import { canvasConfigurationOf } from '../tool.js';

const MOST_HOSTS = 50;

const trimmed = v.pipe(v.string(), v.trim());
const pastedId = v.pipe(trimmed, idText);
const idOrNone = v.pipe(trimmed, v.union([v.literal(''), idText]));
const address = v.pipe(
  trimmed,
  v.transform((typed) =>
    v.is(secureUrl, typed) ? typed : refuse('badAddress', { address: quote(typed) }),
  ),
);
/** A host may be given by its name alone, or by any address on it. */
const host = v.pipe(
  trimmed,
  v.transform((typed) => (typed.includes('://') ? typed : `https://${typed}`)),
  address,
  v.transform((typed) => new URL(typed).origin),
);

const PLATFORM = v.strictObject({
  name: visibleName(LONGEST_TITLE),
  issuer: pastedId,
  clientId: pastedId,
  deploymentId: idOrNone,
  authUrl: address,
  tokenUrl: address,
  keysUrl: address,
  audience: v.optional(idOrNone),
  hosts: list(host, MOST_HOSTS),
});
const ALLOWING = v.strictObject({ host: v.optional(host) });
const ROTATION = v.strictObject({ isUrgent: v.optional(v.boolean()) });

const platformAt = async ({ queries }: Lti, given: string) =>
  (v.is(id, given) && (await platformWithId(queries, given))) || refuse('noPlatform');

/** The administrator may just have mended what a platform's grades and lists were waiting for. */
async function retryAll(lti: Lti, platform: string): Promise<void> {
  await retryGrades(lti.queries, { platform, state: 'waiting' });
  await askForRoster(lti.queries, { platform });
  lti.startDue();
}

export function ltiAdminRoutes(service: Service) {
  const on = () => service.lti ?? refuse(service.classes ? 'ltiOff' : 'noClasses');
  return new Hono()
    .get('/', async (context) => {
      const { queries, addresses, publicUrl, signingKeys } = on();
      const state: AdminLti = {
        tool: addresses,
        canvas: canvasConfigurationOf(publicUrl),
        platforms: await listPlatforms(queries),
        keys: await signingKeys.list(),
      };
      return context.json(state);
    })
    .post('/invitations', async (context) =>
      context.json({ url: await invite(on().queries, on().publicUrl) }),
    )
    .put('/platforms', async (context) => {
      const lti = on();
      const id = await savePlatform(lti.queries, await bodyOf<PlatformValues>(context, PLATFORM));
      await retryAll(lti, id);
      return context.json({ id });
    })
    .post('/platforms/:id/allow', async (context) => {
      const lti = on();
      const platform = await platformAt(lti, context.req.param('id'));
      const { host } = await bodyOf<{ host?: string }>(context, ALLOWING);
      if (host) await confirmHost(lti.queries, platform, host);
      else await updatePlatform(lti.queries, platform.id, { is_waiting: 0 });
      await retryAll(lti, platform.id);
      return context.json({});
    })
    .delete('/platforms/:id', async (context) => {
      const platform = await platformAt(on(), context.req.param('id'));
      await removePlatform(on().classes, platform.id);
      return context.json({});
    })
    .post('/keys', async (context) => {
      const { signingKeys } = on();
      const { isUrgent } = await bodyOf<{ isUrgent?: boolean }>(context, ROTATION);
      await signingKeys.rotate(!!isUrgent);
      return context.json({});
    });
}
