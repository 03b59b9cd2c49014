// The platform's side of Deep Linking.
import { randomUUID } from 'node:crypto';
import { demand, isText, isUrl, Refusal } from './http.js';
import { verifyFromTool } from './keys.js';
import { CLAIMS, MEDIA } from './names.js';
import { newsPage } from './pages.js';

export function deepLinkingClaims(platform, { course }) {
  const [id, data] = [randomUUID(), randomUUID()];
  platform.pickings.set(id, { course, data });
  return {
    [CLAIMS.deepLinking]: {
      deep_link_return_url: `${platform.url}/picked?id=${id}&course=${course.id}`,
      accept_types: ['ltiResourceLink'],
      accept_presentation_document_targets: ['iframe', 'window'],
      accept_multiple: false,
      auto_create: false,
      data,
    },
  };
}

function checkItem({ type, url, title, custom = {}, lineItem }, { client }) {
  const { host } = new URL(client[CLAIMS.toolConfiguration].target_link_uri);
  demand(type === 'ltiResourceLink', `An item of the type ${type} is not accepted`);
  demand(url === undefined || (isUrl(url) && new URL(url).host === host), 'A link must be its own');
  demand(title === undefined || isText(title), 'A title must be text');
  for (const value of Object.values(custom))
    demand(typeof value === 'string', 'Custom values must be text');
  if (lineItem)
    demand(
      typeof lineItem.scoreMaximum === 'number' && lineItem.scoreMaximum > 0,
      'A line item needs a scoreMaximum above 0',
    );
}

export async function takePick(platform, { url, type, fields }) {
  const picking = platform.pickings.get(url.searchParams.get('id'));
  demand(picking, 'The return address must be used unchanged');
  demand(type === MEDIA.form && isText(fields.JWT), 'The answer must be a form with a JWT');
  if (picking.isAnswered) throw new Refusal(400, 'This request has been answered');
  const claims = await verifyFromTool(platform, fields.JWT, {
    audience: platform.values.issuer,
    once: 'nonce',
  });
  const fixed = {
    [CLAIMS.messageType]: 'LtiDeepLinkingResponse',
    [CLAIMS.version]: '1.3.0',
    [CLAIMS.deployment]: picking.course.deploymentId,
    [CLAIMS.data]: picking.data,
  };
  for (const [name, value] of Object.entries(fixed))
    demand(claims[name] === value, `${name} must be ${value}`);
  const items = claims[CLAIMS.items] ?? [];
  demand(Array.isArray(items) && items.length <= 1, 'At most one item is accepted');
  for (const item of items) checkItem(item, platform);

  picking.isAnswered = true;
  if (!items.length) return newsPage('Nothing was added.');
  return newsPage(`Added ${picking.course.addLink(items[0]).title}.`);
}
