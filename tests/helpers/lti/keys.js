// The platform's own keys, and its checks of what the tool signs.
import { randomUUID } from 'node:crypto';
import { createLocalJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT } from 'jose';
import { demand, isText, Refusal, Violation } from './http.js';

const TOLERANCE_SECONDS = 60;

export async function newKey(alg = 'RS256') {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  const kid = randomUUID();
  return {
    privateKey,
    jwk: { ...(await exportJWK(publicKey)), kid, alg, use: 'sig' },
    sign: (claims, header) =>
      new SignJWT(claims).setProtectedHeader({ typ: 'JWT', alg, kid, ...header }).sign(privateKey),
  };
}

async function fetchKeys(url) {
  const { keys } = await fetch(url, { headers: { connection: 'close' } })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!keys) throw new Refusal(503, 'The keys of the tool could not be fetched');
  for (const key of keys) {
    demand(key.kty === 'RSA' && key.alg === 'RS256', 'A key must be for RS256');
    demand(isText(key.kid) && key.use === 'sig', 'A key must have an id, and be for signing');
    demand(Buffer.from(key.n, 'base64url').length >= 256, 'A key must have 2048 bits');
    demand(!['d', 'p', 'q'].some((part) => part in key), 'A private key must not be published');
  }
  return createLocalJWKSet({ keys });
}

async function keysOfTool(platform) {
  const { cachedKeys, client, settings } = platform;
  if (cachedKeys && platform.now() < cachedKeys.at + settings.keyCacheMs) return cachedKeys.keys;
  const keys = await fetchKeys(client.jwks_uri);
  platform.cachedKeys = { keys, at: platform.now() };
  return keys;
}

/** Gives the claims of a token that the tool signed for `audience`. The claim `once` is good once. */
export async function verifyFromTool(platform, jwt, { audience, once }) {
  const { payload, protectedHeader } = await jwtVerify(jwt, await keysOfTool(platform), {
    algorithms: ['RS256'],
    issuer: platform.settings.clientId,
    audience,
    requiredClaims: ['iat', 'exp', once],
    currentDate: new Date(platform.now()),
    clockTolerance: TOLERANCE_SECONDS,
  }).catch(({ code, message }) => {
    // A test may have moved the clock while the token was on its way.
    throw code === 'ERR_JWT_EXPIRED' ? new Refusal(400, message) : new Violation(400, message);
  });
  demand(isText(protectedHeader.kid), 'A token must name its key');
  demand(payload.iat <= platform.now() / 1000 + TOLERANCE_SECONDS, 'iat must not be to come');
  demand(payload.exp - payload.iat <= 3600, 'A token must be short-lived');
  platform.useOnce(once, payload[once]);
  platform.signedWith.push(protectedHeader.kid);
  return payload;
}
