// How this server describes itself to a platform.
import type { AdminLti } from '../../protocol/lti/admin.js';
import { CLAIMS, SCOPES } from './names.js';

export const TOOL_NAME = 'Chalkplay';
const DESCRIPTION = 'Classroom board games, with grades';

/** It lets a copied course find the activity that it was copied from. */
const CUSTOM = { course_history: '$Context.id.history' };

const CANVAS_PLACEMENTS = ['assignment_selection', 'link_selection'];
const CANVAS_DIALOG = { selection_width: 900, selection_height: 640 };

/** A ladder on a green board, for a platform's list of activities. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">
  <rect width="64" height="64" rx="14" fill="#1d4b3e"/>
  <path d="M23 11v42M41 11v42M23 20h18M23 32h18M23 44h18" transform="rotate(16 32 32)"
    stroke="#fffaef" stroke-width="5" stroke-linecap="round"/>
</svg>`;

const iconUrlOf = (publicUrl: URL) => new URL('lti/icon.svg', publicUrl).href;

export const addressesOf = (publicUrl: URL): AdminLti['tool'] => ({
  launchUrl: new URL('launch', publicUrl).href,
  loginUrl: new URL('lti/login', publicUrl).href,
  keysUrl: new URL('lti/keys', publicUrl).href,
  canvasUrl: new URL('lti/canvas.json', publicUrl).href,
});

/** The request of dynamic registration. It asks for names, and for no e-mail address. */
export function registrationOf(publicUrl: URL, platform: { isCanvas: boolean; scopes?: string[] }) {
  const { launchUrl, loginUrl, keysUrl } = addressesOf(publicUrl);
  const { isCanvas, scopes } = platform;
  return {
    application_type: 'web',
    response_types: ['id_token'],
    grant_types: ['implicit', 'client_credentials'],
    initiate_login_uri: loginUrl,
    redirect_uris: [launchUrl],
    client_name: TOOL_NAME,
    logo_uri: iconUrlOf(publicUrl),
    jwks_uri: keysUrl,
    token_endpoint_auth_method: 'private_key_jwt',
    scope: Object.values(SCOPES)
      .filter((scope) => scopes?.includes(scope) ?? true)
      .join(' '),
    [CLAIMS.toolConfiguration]: {
      domain: publicUrl.host,
      target_link_uri: launchUrl,
      description: DESCRIPTION,
      custom_parameters: CUSTOM,
      claims: ['iss', 'sub', 'name', 'given_name', 'family_name'],
      messages: [
        {
          type: 'LtiDeepLinkingRequest',
          target_link_uri: launchUrl,
          label: TOOL_NAME,
          ...(isCanvas && { placements: CANVAS_PLACEMENTS }),
        },
      ],
      ...(isCanvas && { 'https://canvas.instructure.com/lti/privacy_level': 'name_only' }),
    },
  };
}

/** What Canvas takes for a developer key that is made by hand. */
export function canvasConfigurationOf(publicUrl: URL) {
  const { launchUrl, loginUrl, keysUrl } = addressesOf(publicUrl);
  const placements = CANVAS_PLACEMENTS.map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: launchUrl,
    ...CANVAS_DIALOG,
  }));
  return {
    title: TOOL_NAME,
    description: DESCRIPTION,
    oidc_initiation_url: loginUrl,
    target_link_uri: launchUrl,
    public_jwk_url: keysUrl,
    scopes: Object.values(SCOPES),
    custom_fields: CUSTOM,
    extensions: [
      {
        platform: 'canvas.instructure.com',
        domain: publicUrl.host,
        privacy_level: 'name_only',
        settings: { text: TOOL_NAME, icon_url: iconUrlOf(publicUrl), placements },
      },
    ],
  };
}
