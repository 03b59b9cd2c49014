import {
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import { HOURS_BEFORE_SIGNING, type AdminLti } from '../../protocol/lti/admin.js';
import { HOUR_MS } from '../classes/calendar.js';
import type { Queries, Tables } from '../store/database.js';

export const ALGORITHM = 'RS256';

const SIGNED_SECONDS = 300;
/** A key stays published this long after another has taken over, for what it has just signed. */
const OVERLAP_MS = HOUR_MS;

async function newKey(signsFrom: number): Promise<Tables['lti_keys']> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const jwk = await exportJWK(privateKey);
  return { id: await calculateJwkThumbprint(jwk), jwk: JSON.stringify(jwk), signs_from: signsFrom };
}

/** A process whose clock is a little behind must still have a key to sign with. */
const signerAmong = (keys: Tables['lti_keys'][]) =>
  keys.find((key) => key.signs_from <= Date.now()) ?? keys.at(-1)!;

/** This server's own keys. They are read at each use, so all processes follow a rotation at once. */
export class SigningKeys {
  constructor(private readonly queries: Queries) {}

  /** Makes the first key, unless there is one. */
  async prepare(): Promise<void> {
    if ((await this.all()).length) return;
    const key = await newKey(Date.now());
    await this.queries.insertInto('lti_keys').values(key).execute();
  }

  async sign(claims: JWTPayload): Promise<string> {
    const { id, jwk } = signerAmong(await this.all());
    const now = Math.floor(Date.now() / 1000);
    return new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: id })
      .setIssuedAt(now)
      .setExpirationTime(now + SIGNED_SECONDS)
      .sign(JSON.parse(jwk) as JWK);
  }

  async publicKeys(): Promise<{ keys: JWK[] }> {
    const keys = (await this.all()).map(({ id, jwk }) => {
      const { kty, n, e } = JSON.parse(jwk) as JWK;
      return { kty, n, e, kid: id, alg: ALGORITHM, use: 'sig' };
    });
    return { keys };
  }

  async list(): Promise<AdminLti['keys']> {
    const keys = await this.all();
    const signer = signerAmong(keys);
    return keys.map((key) => ({
      id: key.id,
      signsFrom: key.signs_from,
      isSigning: key === signer,
    }));
  }

  /**
   * The new key is published well before it signs, so a platform that keeps a copy of the list has
   * it in time. An urgent one signs at once, and every other key is withdrawn.
   */
  async rotate(isUrgent: boolean): Promise<void> {
    const key = await newKey(Date.now() + (isUrgent ? 0 : HOURS_BEFORE_SIGNING * HOUR_MS));
    await this.queries.transaction().execute(async (transaction) => {
      await transaction
        .deleteFrom('lti_keys')
        .$if(!isUrgent, (query) => query.where('signs_from', '>', Date.now()))
        .execute();
      await transaction.insertInto('lti_keys').values(key).execute();
    });
  }

  async deleteRetired(): Promise<void> {
    const settled = (await this.all()).find((key) => key.signs_from <= Date.now() - OVERLAP_MS);
    if (!settled) return;
    await this.queries
      .deleteFrom('lti_keys')
      .where('signs_from', '<', settled.signs_from)
      .execute();
  }

  /** The latest comes first. */
  private all() {
    const keys = this.queries.selectFrom('lti_keys').selectAll();
    return keys.orderBy('signs_from', 'desc').orderBy('id').execute();
  }
}
