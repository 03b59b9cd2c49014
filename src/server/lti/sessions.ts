// A session is what an accepted launch gives: a token for one person, course and activity.
import { HOURS_A_LAUNCH, type Launch } from '../../protocol/lti/launch.js';
import { HOUR_MS } from '../classes/calendar.js';
import type { Queries, Tables } from '../store/database.js';
import { keyOf, newSecret } from '../tokens.js';

export type Session = Tables['lti_sessions'];

/** The start of a token says only where to look for it. What it opens is in its row. */
export const isLaunchToken = (token: string, role?: Launch['role']) =>
  token.startsWith(role ? `launch-${role}-` : 'launch-');

export async function openSession(
  transaction: Queries,
  session: Pick<Session, 'class'> & Partial<Session>,
): Promise<Launch> {
  const role = session.pupil ? 'pupil' : 'teacher';
  const token = `launch-${role}-${newSecret()}`;
  await transaction
    .insertInto('lti_sessions')
    .values({ ...session, key: keyOf(token), expires_at: Date.now() + HOURS_A_LAUNCH * HOUR_MS })
    .execute();
  return { token, role };
}

export const openSessions = (queries: Queries) =>
  queries.selectFrom('lti_sessions').selectAll().where('expires_at', '>', Date.now());

export const sessionWith = (queries: Queries, token: string) =>
  openSessions(queries).where('key', '=', keyOf(token)).executeTakeFirst();
