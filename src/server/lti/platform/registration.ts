// Dynamic registration, by an invitation that the administrator pastes into a platform.
import * as v from 'valibot';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { DAY_MS } from '../../classes/calendar.js';
import type { Queries } from '../../store/database.js';
import { keyOf, newSecret } from '../../tokens.js';
import { idText, ifUsable, isSecure, platformId, secureUrl, shortened, url } from '../fields.js';
import { CLAIMS } from '../names.js';
import { PageRefusal, readOrRefuse } from '../page-refusal.js';
import { registrationOf } from '../tool.js';
import { REGISTRATION } from '../wording.js';
import { checkRoomForPlatform, savePlatform } from './platforms.js';
import { jsonIn, request } from './request.js';

const CONFIGURATION = v.object({
  issuer: v.pipe(url, idText),
  authorization_endpoint: secureUrl,
  token_endpoint: secureUrl,
  jwks_uri: secureUrl,
  registration_endpoint: secureUrl,
  authorization_server: ifUsable(platformId),
  scopes_supported: ifUsable(v.array(v.string())),
  [CLAIMS.platformConfiguration]: ifUsable(v.object({ product_family_code: v.string() })),
});

type Configuration = v.InferOutput<typeof CONFIGURATION>;

const REGISTERED = v.object({
  client_id: platformId,
  [CLAIMS.toolConfiguration]: ifUsable(v.object({ deployment_id: ifUsable(platformId) })),
});

/** What the administrator is asked to confirm. `digest` ties the press to just what was shown. */
export interface Proposal {
  issuer: string;
  hosts: string[];
  digest: string;
}

const bearer = (token: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

function hostsIn(given: Configuration): string[] {
  const { registration_endpoint, authorization_endpoint, token_endpoint, jwks_uri } = given;
  const urls = [registration_endpoint, authorization_endpoint, token_endpoint, jwks_uri];
  return [...new Set(urls.map((each) => new URL(each).origin))];
}

/** Otherwise one platform could claim to be another, and take over its courses. */
function isUnder(address: URL, issuer: URL): boolean {
  const folder = issuer.pathname.replace(/\/?$/, '/');
  return address.origin === issuer.origin && address.pathname.startsWith(folder);
}

export async function invite(queries: Queries, publicUrl: URL): Promise<string> {
  const secret = newSecret();
  await queries
    .insertInto('lti_invitations')
    .values({ key: keyOf(secret), expires_at: Date.now() + DAY_MS })
    .execute();
  return new URL(`lti/register/${secret}`, publicUrl).href;
}

async function invitationWith(queries: Queries, secret: string) {
  const invitation = await queries
    .selectFrom('lti_invitations')
    .selectAll()
    .where('key', '=', keyOf(secret))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (!invitation) throw new PageRefusal(403, REGISTRATION.spent);
  return invitation;
}

/**
 * Reads the platform's description of itself, to learn its hosts. This is the one request that
 * comes before they are confirmed, so only the holder of an invitation can cause it.
 */
export async function propose(
  queries: Queries,
  secret: string,
  { address, token }: { address: string; token: string },
): Promise<Proposal> {
  const { key } = await invitationWith(queries, secret);
  if (!address) throw new PageRefusal(400, REGISTRATION.notPasted);
  if (!isSecure(address)) throw new PageRefusal(400, REGISTRATION.insecure);
  const from = new URL(address);
  const answer = await request({ url: address, headers: bearer(token) }, [from.origin]);
  const given = readOrRefuse(CONFIGURATION, jsonIn(answer, v.looseObject({})));
  if (!isUnder(from, new URL(given.issuer))) throw new PageRefusal(400, REGISTRATION.otherIssuer);
  const shown = JSON.stringify(given);
  await queries.updateTable('lti_invitations').set({ shown }).where('key', '=', key).execute();
  return { issuer: given.issuer, hosts: hostsIn(given), digest: keyOf(shown) };
}

async function registerWith(queries: Queries, publicUrl: URL, given: Configuration, token: string) {
  const isCanvas = given[CLAIMS.platformConfiguration]?.product_family_code === 'canvas';
  const tool = registrationOf(publicUrl, { isCanvas, scopes: given.scopes_supported });
  const hosts = hostsIn(given);
  const headers = { ...bearer(token), 'content-type': 'application/json' };
  const call = { url: given.registration_endpoint, headers, body: JSON.stringify(tool) };
  const registered = jsonIn(await request(call, hosts), REGISTERED);
  await savePlatform(queries, {
    name: shortened(new URL(given.issuer).host, LONGEST_TITLE),
    issuer: given.issuer,
    clientId: registered.client_id,
    deploymentId: registered[CLAIMS.toolConfiguration]?.deployment_id ?? '',
    authUrl: given.authorization_endpoint,
    tokenUrl: given.token_endpoint,
    keysUrl: given.jwks_uri,
    // Older versions of Canvas name an audience that they then refuse.
    audience: isCanvas ? undefined : given.authorization_server,
    hosts,
  });
}

/** The invitation is used up only by a registration that succeeds. */
export async function confirm(
  queries: Queries,
  publicUrl: URL,
  secret: string,
  { digest, token }: { digest: string; token: string },
): Promise<void> {
  const invitation = await invitationWith(queries, secret);
  const { key, shown } = invitation;
  if (!shown || keyOf(shown) !== digest) throw new PageRefusal(400, REGISTRATION.changed);
  await checkRoomForPlatform(queries);
  const taking = queries.deleteFrom('lti_invitations').where('key', '=', key);
  const { numDeletedRows } = await taking.executeTakeFirst();
  if (!numDeletedRows) throw new PageRefusal(403, REGISTRATION.spent);
  try {
    await registerWith(queries, publicUrl, JSON.parse(shown), token);
  } catch (error) {
    await queries.insertInto('lti_invitations').values(invitation).execute();
    throw error;
  }
}
