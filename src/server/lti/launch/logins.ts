// The first half of a launch: the platform asks for a login, and the browser is sent back to it.
import * as v from 'valibot';
import type { PlatformStorage } from '../../../protocol/lti/launch.js';
import { text } from '../../schemas/common.js';
import type { Queries, Tables } from '../../store/database.js';
import { keyOf, newSecret } from '../../tokens.js';
import { ifUsable, platformId } from '../fields.js';
import { PageRefusal, readOrRefuse } from '../page-refusal.js';
import { platformsOfIssuer, platformWithId, type Platform } from '../platform/platforms.js';
import { LAUNCH } from '../wording.js';

export const LOGIN_SECONDS = 600;

const LONGEST_HINT = 8000;

const LOGIN_REQUEST = v.object({
  iss: platformId,
  login_hint: v.pipe(text(LONGEST_HINT), v.nonEmpty()),
  target_link_uri: text(LONGEST_HINT),
  lti_message_hint: v.optional(text(LONGEST_HINT)),
  client_id: ifUsable(platformId),
  lti_deployment_id: ifUsable(platformId),
  lti_storage_target: ifUsable(platformId),
});

export type LoginRequest = v.InferOutput<typeof LOGIN_REQUEST>;
export type Login = Tables['lti_logins'];

export const readLoginRequest = (fields: Record<string, string>) =>
  readOrRefuse(LOGIN_REQUEST, fields);

/** Any of a client's deployments will do for a login, as the launch says which it is from. */
export async function platformAsking(queries: Queries, asked: LoginRequest): Promise<Platform> {
  const fitting = (await platformsOfIssuer(queries, asked.iss)).filter(
    (each) => !each.is_waiting && each.client_id === (asked.client_id ?? each.client_id),
  );
  const named = fitting.filter((each) => each.deployment_id === asked.lti_deployment_id);
  const candidates = named.length ? named : fitting;
  const [first] = candidates;
  if (!first) throw new PageRefusal(403, LAUNCH.unknownPlatform);
  if (candidates.some((each) => each.client_id !== first.client_id))
    throw new PageRefusal(400, LAUNCH.badField.with({ field: 'client_id' }));
  return first;
}

export const storageOf = ({ storage_frame: frame }: Login, platform: Platform) =>
  frame ? ({ frame, origin: new URL(platform.auth_url).origin } as PlatformStorage) : undefined;

/** Gives the login, the proof that its browser must keep, and the platform's address to go on to. */
export async function beginLogin(
  queries: Queries,
  platform: Platform,
  asked: LoginRequest,
  { usesCookie, launchUrl }: { usesCookie: boolean; launchUrl: string },
) {
  const proof = newSecret();
  const login: Login = {
    state: newSecret(),
    platform: platform.id,
    nonce: newSecret(),
    proof_key: keyOf(proof),
    uses_cookie: Number(usesCookie),
    storage_frame: asked.lti_storage_target ?? null,
    expires_at: Date.now() + LOGIN_SECONDS * 1000,
  };
  await queries.insertInto('lti_logins').values(login).execute();
  const next = new URL(platform.auth_url);
  const parameters = {
    scope: 'openid',
    response_type: 'id_token',
    response_mode: 'form_post',
    prompt: 'none',
    client_id: platform.client_id,
    redirect_uri: launchUrl,
    login_hint: asked.login_hint,
    lti_message_hint: asked.lti_message_hint,
    state: login.state,
    nonce: login.nonce,
  };
  for (const [name, value] of Object.entries(parameters))
    if (value !== undefined) next.searchParams.set(name, value);
  return { login, proof, next: next.href };
}

export async function findLogin(queries: Queries, state: string) {
  const login = await queries
    .selectFrom('lti_logins')
    .selectAll()
    .where('state', '=', state)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  const platform = login && (await platformWithId(queries, login.platform));
  if (!platform) throw new PageRefusal(401, LAUNCH.spent);
  return { login, platform };
}

/** Uses a login up. Another browser cannot, so it cannot spoil a launch that it has overheard. */
export async function takeLogin(queries: Queries, login: Login, proof = ''): Promise<void> {
  if (keyOf(proof) !== login.proof_key) throw new PageRefusal(403, LAUNCH.otherBrowser);
  const taking = queries.deleteFrom('lti_logins').where('state', '=', login.state);
  const { numDeletedRows } = await taking.executeTakeFirst();
  if (!numDeletedRows) throw new PageRefusal(401, LAUNCH.spent);
}
