// The platform's side of Dynamic Registration.
import { demand, isText, isUrl, json, jsonIn, Refusal } from './http.js';
import { CLAIMS } from './names.js';

const MESSAGES = ['LtiResourceLinkRequest', 'LtiDeepLinkingRequest'];

export function describePlatform({ values, url, settings }) {
  const configuration = {
    issuer: values.issuer,
    authorization_endpoint: values.authUrl,
    registration_endpoint: `${url}/register`,
    jwks_uri: values.keysUrl,
    token_endpoint: values.tokenUrl,
    authorization_server: settings.audience,
    token_endpoint_auth_methods_supported: ['private_key_jwt'],
    token_endpoint_auth_signing_alg_values_supported: ['RS256'],
    scopes_supported: ['openid', ...settings.scopes],
    response_types_supported: ['id_token'],
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: ['RS256'],
    claims_supported: ['sub', 'iss', 'name', 'given_name', 'family_name', 'email'],
    [CLAIMS.platformConfiguration]: {
      product_family_code: 'testbed',
      version: '1',
      messages_supported: MESSAGES.map((type) => ({ type })),
      variables: ['Context.id.history'],
    },
  };
  settings.alterConfiguration(configuration);
  return json(configuration);
}

function checkClient(client, { scopes }) {
  const lists = (name, value) => Array.isArray(client[name]) && client[name].includes(value);
  demand(client.application_type === 'web', 'application_type must be web');
  demand(lists('response_types', 'id_token'), 'response_types must have id_token');
  for (const grant of ['implicit', 'client_credentials'])
    demand(lists('grant_types', grant), `grant_types must have ${grant}`);
  for (const name of ['initiate_login_uri', 'jwks_uri'])
    demand(isUrl(client[name]), `${name} must be an address`);
  demand(client.redirect_uris?.length, 'There must be a redirect URI');
  demand(client.redirect_uris.every(isUrl), 'redirect_uris must be addresses');
  demand(isText(client.client_name), 'client_name is required');
  demand(client.token_endpoint_auth_method === 'private_key_jwt', 'It must use private_key_jwt');
  demand(typeof client.scope === 'string', 'scope is required');
  for (const scope of client.scope.split(' ').filter(Boolean))
    demand(['openid', ...scopes].includes(scope), `${scope} is not offered`);
}

function checkTool(tool) {
  demand(isUrl(tool?.target_link_uri), 'target_link_uri must be an address');
  demand(tool.domain === new URL(tool.target_link_uri).host, 'domain must be that of the target');
  demand(Array.isArray(tool.claims), 'claims must be a list');
  demand(Array.isArray(tool.messages), 'messages must be a list');
  for (const { type } of tool.messages) demand(MESSAGES.includes(type), `${type} is not offered`);
  demand(Object.values(tool.custom_parameters ?? {}).every(isText), 'Custom values must be text');
}

export function registerClient(platform, request) {
  const { settings, registrationTokens } = platform;
  const token = request.headers.authorization?.match(/^Bearer (.+)$/)?.[1];
  demand(registrationTokens.has(token), 'A registration needs its token', 401);
  if (registrationTokens.get(token).isUsed) throw new Refusal(401, 'The token has been used');
  const client = jsonIn(request, 'application/json');
  const tool = client[CLAIMS.toolConfiguration];
  checkClient(client, settings);
  checkTool(tool);

  registrationTokens.get(token).isUsed = true;
  platform.client = client;
  const deployment = settings.namesDeployment && { deployment_id: settings.deploymentId };
  return json({
    ...client,
    client_id: settings.clientId,
    [CLAIMS.toolConfiguration]: { ...tool, ...deployment },
  });
}

/** The registration that an administrator makes by copying the values on the tool's own page. */
export const clientByHand = ({ launchUrl, loginUrl, keysUrl }, scopes) => ({
  initiate_login_uri: loginUrl,
  redirect_uris: [launchUrl],
  jwks_uri: keysUrl,
  scope: scopes.join(' '),
  [CLAIMS.toolConfiguration]: {
    target_link_uri: launchUrl,
    claims: ['name'],
    messages: MESSAGES.map((type) => ({ type })),
  },
});
