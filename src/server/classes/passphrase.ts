// The passphrase that an administrator can require for making a class.
import { scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { SHORTEST_PASSPHRASE } from '../../protocol/admin.js';
import type { Caller } from '../callers.js';
import { refuse } from '../refusal.js';
import type { Queries } from '../store/database.js';
import { keyOf, newId } from '../tokens.js';

const NAME = 'passphrase';
const HASH_BYTES = 32;

const tidy = (typed: string) => typed.trim().normalize();

const hashOf = (passphrase: string, salt: string) =>
  promisify(scrypt)(passphrase, salt, HASH_BYTES) as Promise<Buffer>;

const read = (queries: Queries) =>
  queries.selectFrom('settings').select('value').where('name', '=', NAME).executeTakeFirst();

export const needsPassphrase = async (queries: Queries) => !!(await read(queries));

/** An empty one means that none is needed. */
export async function setPassphrase(queries: Queries, typed: string): Promise<void> {
  const passphrase = tidy(typed);
  if (!passphrase) {
    await queries.deleteFrom('settings').where('name', '=', NAME).execute();
    return;
  }
  if (passphrase.length < SHORTEST_PASSPHRASE)
    refuse('shortPassphrase', { least: SHORTEST_PASSPHRASE });
  const salt = newId();
  const value = `${salt} ${(await hashOf(passphrase, salt)).toString('base64url')}`;
  await queries
    .insertInto('settings')
    .values({ name: NAME, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** A person chose it, so it could be guessed. Tries are held to the rate of rooms' codes. */
export async function checkPassphrase(queries: Queries, typed: string, caller: Caller) {
  const [salt, hash] = (await read(queries))?.value.split(' ') ?? [];
  if (!salt || !hash) return;
  if (!caller.guesses.spend()) await caller.guessQueue.wait(keyOf(typed));
  if (!timingSafeEqual(await hashOf(tidy(typed), salt), Buffer.from(hash, 'base64url')))
    refuse('wrongPassphrase');
}
