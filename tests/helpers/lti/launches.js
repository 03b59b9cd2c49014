// A launch: the login that the platform begins, and the id token with which it answers the tool.
import { randomUUID } from 'node:crypto';
import { deepLinkingClaims } from './deep-linking.js';
import { gradeClaims } from './gradebook.js';
import { demand, isText } from './http.js';
import { nameClaims, rosterClaims } from './members.js';
import { CLAIMS } from './names.js';
import { postingPage, STORAGE_FRAME } from './pages.js';

const TOKEN_SECONDS = 60;

const storageField = ({ storage }) =>
  storage && { lti_storage_target: storage === 'frame' ? STORAGE_FRAME : '_parent' };

function targetOf({ client }, link) {
  const tool = client[CLAIMS.toolConfiguration];
  if (link) return link.url ?? tool.target_link_uri;
  const message = tool.messages.find(({ type }) => type === 'LtiDeepLinkingRequest');
  demand(message, 'The tool has not registered for deep linking');
  return message.target_link_uri ?? tool.target_link_uri;
}

/** The form that starts a launch. As on Moodle, its message hint is good once. */
export function loginFormFor(platform, visit) {
  const hint = JSON.stringify({ launch: randomUUID() });
  platform.hints.set(hint, visit);
  return {
    action: platform.client.initiate_login_uri,
    origin: platform.url,
    fields: {
      iss: platform.values.issuer,
      login_hint: platform.idOf(visit.person),
      target_link_uri: targetOf(platform, visit.link),
      lti_message_hint: hint,
      ...(platform.settings.namesClientAtLogin && {
        client_id: platform.settings.clientId,
        lti_deployment_id: visit.course.deploymentId,
      }),
      ...storageField(visit),
    },
  };
}

/** A variable that the platform does not know is sent as it was written. */
function customOf({ client, settings }, { course, link }) {
  const custom = { ...client[CLAIMS.toolConfiguration].custom_parameters, ...link?.custom };
  const filled = (value) =>
    value === '$Context.id.history' && settings.givesHistory ? course.history.join(',') : value;
  return Object.fromEntries(Object.entries(custom).map(([name, value]) => [name, filled(value)]));
}

function claimsOf(platform, visit, nonce) {
  const { course, person, link, lang = 'en' } = visit;
  const now = Math.floor(platform.now() / 1000);
  return {
    iss: platform.values.issuer,
    aud: platform.settings.clientId,
    sub: platform.idOf(person),
    iat: now,
    exp: now + TOKEN_SECONDS,
    nonce,
    ...nameClaims(platform, person),
    [CLAIMS.version]: '1.3.0',
    [CLAIMS.messageType]: link ? 'LtiResourceLinkRequest' : 'LtiDeepLinkingRequest',
    [CLAIMS.deployment]: course.deploymentId,
    [CLAIMS.target]: targetOf(platform, link),
    [CLAIMS.roles]: visit.roles ?? course.members.get(person)?.roles ?? [],
    [CLAIMS.context]: { id: course.id, label: `C${course.id}`, title: course.title },
    [CLAIMS.custom]: customOf(platform, visit),
    [CLAIMS.presentation]: { locale: lang, document_target: visit.isWindow ? 'window' : 'iframe' },
    ...(link
      ? { [CLAIMS.link]: { id: link.id, title: link.title } }
      : deepLinkingClaims(platform, visit)),
    ...gradeClaims(platform, visit),
    ...rosterClaims(platform, visit),
  };
}

export async function authorise(platform, { fields }) {
  const fixed = {
    scope: 'openid',
    response_type: 'id_token',
    response_mode: 'form_post',
    prompt: 'none',
    client_id: platform.settings.clientId,
  };
  for (const [name, value] of Object.entries(fixed))
    demand(fields[name] === value, `${name} must be ${value}`);
  demand(platform.client.redirect_uris.includes(fields.redirect_uri), 'Unknown redirect_uri');
  for (const name of ['state', 'nonce']) {
    demand(isText(fields[name]), `${name} is required`);
    platform.useOnce(name, fields[name]);
  }
  const visit = platform.hints.get(fields.lti_message_hint);
  demand(visit, 'lti_message_hint must come back unchanged, and only once');
  platform.hints.delete(fields.lti_message_hint);
  demand(fields.login_hint === platform.idOf(visit.person), 'login_hint must come back unchanged');

  const claims = claimsOf(platform, visit, fields.nonce);
  platform.settings.alter(claims);
  visit.alter?.(claims);
  const sign = visit.sign ?? platform.keys[0].sign;
  return postingPage({
    action: fields.redirect_uri,
    fields: { id_token: await sign(claims), state: fields.state, ...storageField(visit) },
  });
}
