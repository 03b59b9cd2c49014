// Access tokens for the services, by the client credentials grant of the Security Framework.
import { randomUUID } from 'node:crypto';
import { demand, isText, json, Refusal } from './http.js';
import { verifyFromTool } from './keys.js';
import { MEDIA } from './names.js';

const ASSERTION_TYPE = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';

export async function grantToken(platform, { type, fields }) {
  const { clientId, audience, tokenSeconds, scopes: offered } = platform.settings;
  demand(type === MEDIA.form, 'A request for a token must be a form');
  demand(fields.grant_type === 'client_credentials', 'unsupported_grant_type');
  demand(fields.client_assertion_type === ASSERTION_TYPE, 'The assertion must be a JWT');
  demand(isText(fields.scope), 'A request for a token must name its scopes');
  const { sub } = await verifyFromTool(platform, fields.client_assertion, {
    audience: audience ?? platform.values.tokenUrl,
    once: 'jti',
  });
  demand(sub === clientId, 'The subject of an assertion must be the client id');

  const scopes = fields.scope.split(' ');
  const registered = platform.client.scope.split(' ');
  demand(
    scopes.every((scope) => registered.includes(scope)),
    'invalid_scope',
  );
  // An administrator can take a service away from a tool at any time.
  if (!scopes.every((scope) => offered.includes(scope))) throw new Refusal(400, 'invalid_scope');

  const token = randomUUID();
  platform.tokens.set(token, { scopes, expiresAt: platform.now() + tokenSeconds * 1000 });
  return json({
    access_token: token,
    token_type: 'Bearer',
    expires_in: tokenSeconds,
    scope: fields.scope,
  });
}

/** Lets a request through if its token has one of `scopes`, and gives the course that it names. */
export function admit(platform, { headers, url, params }, ...scopes) {
  const token = platform.tokens.get(headers.authorization?.match(/^Bearer (.+)$/)?.[1]);
  demand(token, 'A service needs a token that this platform gave', 401);
  if (token.expiresAt <= platform.now()) throw new Refusal(401, 'The token has expired');
  demand(
    scopes.some((scope) => token.scopes.includes(scope)),
    `The token must have the scope ${scopes[0]}`,
    403,
  );
  demand(url.searchParams.get('type_id') === '1', 'The query of an address must be kept');
  const course = platform.courses.find(({ id }) => id === params.course);
  if (!course) throw new Refusal(404, 'No such course');
  return course;
}
