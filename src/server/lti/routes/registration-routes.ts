// What a platform needs in order to register this server, and to check its signatures.
import { Hono } from 'hono';
import { refuse } from '../../refusal.js';
import type { Lti } from '../lti.js';
import {
  proposalPage,
  refusedRegistrationPage,
  registeredPage,
} from '../pages/registration-pages.js';
import { confirm, propose } from '../platform/registration.js';
import { canvasConfigurationOf, ICON } from '../tool.js';
import { fieldsOf, limitForm, pageRoutes, sendPage, translatorOf } from './page-routes.js';

export function registrationRoutes(lti: Lti | undefined) {
  const on = () => lti ?? refuse('ltiOff');
  const pages = pageRoutes(lti, refusedRegistrationPage)
    .get('/:secret', async (context) => {
      const { openid_configuration: address = '', registration_token: token = '' } =
        context.req.query();
      const proposal = await propose(on().queries, context.req.param('secret'), { address, token });
      return sendPage(context, lti, proposalPage(proposal, token, translatorOf(context)));
    })
    .post('/:secret', limitForm, async (context) => {
      const { digest = '', token = '' } = await fieldsOf(context);
      await confirm(on().queries, on().publicUrl, context.req.param('secret'), { digest, token });
      return sendPage(context, lti, registeredPage(translatorOf(context)));
    });
  return new Hono()
    .get('/keys', async (context) => context.json(await on().signingKeys.publicKeys()))
    .get('/canvas.json', (context) => context.json(canvasConfigurationOf(on().publicUrl)))
    .get('/icon.svg', (context) =>
      context.body(ICON, 200, {
        'content-type': 'image/svg+xml',
        'cache-control': 'max-age=86400',
      }),
    )
    .route('/register', pages);
}
