// A launch, from the platform's request for a login to the activity's page.
import type { Context } from 'hono';
import { html } from 'hono/html';
import type { Callers } from '../../callers.js';
import type { Files } from '../../http/files.js';
import { refuse } from '../../refusal.js';
import { shortened } from '../fields.js';
import { admit } from '../launch/admit.js';
import { checkIdToken } from '../launch/id-token.js';
import {
  beginLogin,
  findLogin,
  platformAsking,
  readLoginRequest,
  storageOf,
  takeLogin,
} from '../launch/logins.js';
import type { Lti } from '../lti.js';
import { PageRefusal } from '../page-refusal.js';
import { keepingPage, refusedLaunchPage, showingPage } from '../pages/launch-pages.js';
import { LAUNCH } from '../wording.js';
import { LoginCookies } from './cookies.js';
import { fieldsOf, limitForm, pageRoutes, sendPage, translatorOf } from './page-routes.js';

const TEST_COOKIE = 'test';
const STATE = /^[\w-]{1,100}$/;
const LONGEST_ERROR = 200;

/**
 * A platform answers each login only once, so whether cookies work must be known before going back
 * to it. A browser that has sent none is given one, and asks again.
 */
async function logIn(context: Context, lti: Lti): Promise<Response> {
  const { queries, addresses, publicUrl } = lti;
  const fields = await fieldsOf(context);
  const asked = readLoginRequest(fields);
  const platform = await platformAsking(queries, asked);
  const cookies = new LoginCookies(context, publicUrl);
  const usesCookie = !!cookies.get(TEST_COOKIE);
  if (!usesCookie && !fields.tested) {
    cookies.set(TEST_COOKIE, '1');
    const again = new URLSearchParams({ ...fields, tested: '1' });
    return context.redirect(`${addresses.loginUrl}?${again}`, 303);
  }
  const { login, proof, next } = await beginLogin(queries, platform, asked, {
    usesCookie,
    ...addresses,
  });
  const { state } = login;
  if (usesCookie) {
    cookies.set(state, proof);
    return context.redirect(next, 303);
  }
  const step = { type: 'keep', state, proof, next, storage: storageOf(login, platform) } as const;
  const inWindow = {
    action: addresses.loginUrl,
    fields: { ...asked, lti_storage_target: undefined },
  };
  return sendPage(context, lti, keepingPage(step, inWindow, translatorOf(context)));
}

function readLaunchForm({ id_token: idToken, state = '', proof, ...rest }: Record<string, string>) {
  const error = shortened(
    [rest.error, rest.error_description].filter(Boolean).join(': '),
    LONGEST_ERROR,
  );
  if (error) throw new PageRefusal(401, LAUNCH.platformError.with({ error }));
  if (!idToken) throw new PageRefusal(400, LAUNCH.badField.with({ field: 'id_token' }));
  if (!STATE.test(state)) throw new PageRefusal(400, LAUNCH.badField.with({ field: 'state' }));
  return { idToken, state, proof };
}

async function launch(context: Context, lti: Lti, files: Files): Promise<Response> {
  const { queries, publicUrl } = lti;
  const { idToken, state, proof } = readLaunchForm(await fieldsOf(context));
  const { login, platform: asker } = await findLogin(queries, state);
  if (login.uses_cookie) {
    const cookies = new LoginCookies(context, publicUrl);
    await takeLogin(queries, login, cookies.get(state));
    cookies.delete(state);
  } else if (proof === undefined) {
    // Under the server's usual policy, the form that this page posts would name no origin.
    context.header('referrer-policy', 'same-origin');
    const step = { type: 'show', state, storage: storageOf(login, asker) } as const;
    const form = { action: lti.addresses.launchUrl, fields: { id_token: idToken, state } };
    return sendPage(context, lti, showingPage(step, form, translatorOf(context)));
  } else {
    // Otherwise anyone's page could post its author's own proof, and sign a visitor in as them.
    const isFromOwnPage = context.req.header('origin') === publicUrl.origin;
    await takeLogin(queries, login, isFromOwnPage ? proof : undefined);
  }
  const { platform, message } = await checkIdToken(lti, idToken, login, asker);
  const admitted = await admit(lti.classes, platform.id, message);
  lti.startDue();
  const escaped = await html`${JSON.stringify(admitted)}`;
  const page = await files.textAt('/launch');
  return context.html(page.replace('<body>', () => `<body data-launch="${escaped}">`));
}

export function launchRoutes(lti: Lti | undefined, files: Files, callers: Callers) {
  return pageRoutes(lti, refusedLaunchPage)
    .on(['GET', 'POST'], '/lti/login', limitForm, async (context) => {
      // A login is stored before anyone has shown who they are.
      const caller = callers.identify(context.env.incoming);
      if (!caller.joins.spend()) await caller.slowDown();
      return logIn(context, lti ?? refuse('ltiOff'));
    })
    .post('/launch', limitForm, (context) => launch(context, lti ?? refuse('ltiOff'), files));
}
