// Checks that a launch's message is the platform's, for this tool, now, and for this login.
import { decodeJwt, errors, jwtVerify, type JWTPayload } from 'jose';
import type { Queries } from '../../store/database.js';
import { CLAIMS } from '../names.js';
import { PageRefusal } from '../page-refusal.js';
import { PlatformFailure } from '../platform/failure.js';
import type { PlatformKeys } from '../platform/platform-keys.js';
import {
  adoptDeployment,
  noteDeployment,
  platformsOfIssuer,
  type Platform,
} from '../platform/platforms.js';
import { ALGORITHM } from '../signing-keys.js';
import { LAUNCH } from '../wording.js';
import { LOGIN_SECONDS, type Login } from './logins.js';
import { readMessage } from './message.js';

const CLOCK_TOLERANCE_SECONDS = 30;

function reasonFor(error: unknown) {
  if (error instanceof PlatformFailure) return LAUNCH.noKeys.with({ problem: error.phrase });
  if (error instanceof errors.JWTExpired) return LAUNCH.wrongTime;
  if (!(error instanceof errors.JWTClaimValidationFailed)) return LAUNCH.badSignature;
  if (error.reason === 'missing') return LAUNCH.badField.with({ field: error.claim });
  if (error.claim === 'iss') return LAUNCH.wrongIssuer;
  return error.claim === 'aud' ? LAUNCH.wrongAudience : LAUNCH.wrongTime;
}

/** A message for several audiences must say that it was issued to this one. */
function isIssuedTo(clientId: string, { aud, azp }: JWTPayload): boolean {
  return azp === undefined ? [aud].flat().every((each) => each === clientId) : azp === clientId;
}

async function verify(idToken: string, platform: Platform, keys: PlatformKeys) {
  try {
    const { payload } = await jwtVerify(idToken, keys.of(platform), {
      algorithms: [ALGORITHM],
      issuer: platform.issuer,
      audience: platform.client_id,
      requiredClaims: ['exp', 'nonce'],
      maxTokenAge: LOGIN_SECONDS,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
      currentDate: new Date(Date.now()),
    });
    return payload;
  } catch (error) {
    throw new PageRefusal(401, reasonFor(error));
  }
}

/** It is read before the signature is checked, only to know whose keys to check it with. */
function claimedDeployment(idToken: string): string {
  try {
    return String(decodeJwt(idToken)[CLAIMS.deploymentId]);
  } catch {
    throw new PageRefusal(400, LAUNCH.badField.with({ field: 'id_token' }));
  }
}

/** `asker` is the platform that asked for the login. Gives the one whose deployment sent the message. */
export async function checkIdToken(
  { queries, platformKeys }: { queries: Queries; platformKeys: PlatformKeys },
  idToken: string,
  login: Login,
  asker: Platform,
) {
  const deployments = (await platformsOfIssuer(queries, asker.issuer)).filter(
    (each) => each.client_id === asker.client_id,
  );
  const withId = (id: string) => deployments.find((each) => each.deployment_id === id);
  // A registration that named no deployment takes that of its first launch.
  const platform = withId(claimedDeployment(idToken)) ?? withId('');
  const payload = await verify(idToken, platform ?? asker, platformKeys);
  if (!isIssuedTo(asker.client_id, payload)) throw new PageRefusal(401, LAUNCH.wrongAudience);
  if (payload.nonce !== login.nonce) throw new PageRefusal(401, LAUNCH.wrongNonce);
  const message = readMessage(payload);
  const { deploymentId } = message;
  if (!platform) await noteDeployment(queries, asker, deploymentId);
  if (!platform || platform.is_waiting) throw new PageRefusal(403, LAUNCH.unknownDeployment);
  if (!platform.deployment_id && !(await adoptDeployment(queries, platform, deploymentId)))
    throw new PageRefusal(403, LAUNCH.unknownDeployment);
  return { platform, message };
}
