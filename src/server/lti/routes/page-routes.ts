// What the routes that answer a browser with a page have in common.
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Translator } from '../../../engine/translator.js';
import { CLASS_REFUSALS } from '../../../protocol/classes/wording.js';
import { messageOf } from '../../../protocol/wording.js';
import { refusalOf } from '../../refusal.js';
import { translatorFor } from '../language.js';
import type { Lti } from '../lti.js';
import { PageRefusal } from '../page-refusal.js';
import { drawPage, type Page } from '../pages/layout.js';
import { PlatformFailure } from '../platform/failure.js';
import { LAUNCH } from '../wording.js';

const MOST_FORM_BYTES = 200_000;

export const limitForm = bodyLimit({
  maxSize: MOST_FORM_BYTES,
  onError() {
    throw new PageRefusal(400, LAUNCH.tooLarge);
  },
});

export const translatorOf = ({ req }: Context) => translatorFor(req.header('accept-language'));

/** Gives a form's fields, whether it was posted or is in the address. */
export const fieldsOf = async ({ req }: Context): Promise<Record<string, string>> => ({
  ...req.query(),
  ...(req.method === 'POST' && Object.fromEntries(new URLSearchParams(await req.text()))),
});

export const sendPage = (
  context: Context,
  lti: Lti | undefined,
  page: Page,
  status?: ContentfulStatusCode,
) => context.html(drawPage(page, lti?.publicUrl, translatorOf(context)), status);

function explain(error: unknown, t: Translator): [string, ContentfulStatusCode] {
  if (error instanceof PageRefusal) return [t(error.phrase), error.status];
  if (error instanceof PlatformFailure) return [t(error.phrase), 400];
  const refusal = refusalOf(error);
  if (refusal.refused === 'unavailable') return [t(LAUNCH.unavailable), 503];
  return [messageOf(refusal, t, CLASS_REFUSALS), refusal.refused === 'ltiOff' ? 404 : 403];
}

/** Makes routes whose every error is answered with the page that `refusedPage` draws. */
export const pageRoutes = (
  lti: Lti | undefined,
  refusedPage: (reason: string, t: Translator) => Page,
) =>
  new Hono<{ Bindings: HttpBindings }>().onError((error, context) => {
    const t = translatorOf(context);
    const [reason, status] = explain(error, t);
    return sendPage(context, lti, refusedPage(reason, t), status);
  });
