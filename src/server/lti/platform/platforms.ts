// The platforms that the administrator has registered.
import type { AdminPlatform, PlatformValues } from '../../../protocol/lti/admin.js';
import type { Classes } from '../../classes/classes.js';
import { refuse } from '../../refusal.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries, Tables } from '../../store/database.js';
import { newId } from '../../tokens.js';

export type Platform = Tables['lti_platforms'];

const MOST_PLATFORMS = 1000;
/** For the hosts of one platform, and again for the deployments of one client, that wait. */
const MOST_WAITING = 20;

const listIn = (json: string): string[] => JSON.parse(json);

/** The origins that the server may call for a platform. */
export const confirmedHostsOf = ({ token_url, keys_url, hosts }: Platform) => [
  ...[token_url, keys_url].map((url) => new URL(url).origin),
  ...listIn(hosts),
];

export const platformWithId = (queries: Queries, id: string) =>
  queries.selectFrom('lti_platforms').selectAll().where('id', '=', id).executeTakeFirst();

/** The earliest comes first. */
export const platformsOfIssuer = (queries: Queries, issuer: string) =>
  queries
    .selectFrom('lti_platforms')
    .selectAll()
    .where('issuer', '=', issuer)
    .orderBy('added_at')
    .execute();

export const updatePlatform = (queries: Queries, id: string, changes: Partial<Platform>) =>
  queries.updateTable('lti_platforms').set(changes).where('id', '=', id).execute();

export async function checkRoomForPlatform(queries: Queries): Promise<void> {
  if ((await countRows(queries.selectFrom('lti_platforms'))) >= MOST_PLATFORMS)
    refuse('manyPlatforms', { max: MOST_PLATFORMS });
}

/** Adds a platform, or changes the one with its issuer, client id and deployment. Gives its id. */
export async function savePlatform(queries: Queries, values: PlatformValues): Promise<string> {
  const { issuer, clientId, deploymentId } = values;
  const isKnown = (await platformsOfIssuer(queries, issuer)).some(
    (each) => each.client_id === clientId && each.deployment_id === deploymentId,
  );
  if (!isKnown) await checkRoomForPlatform(queries);
  const row = {
    name: values.name,
    auth_url: values.authUrl,
    token_url: values.tokenUrl,
    keys_url: values.keysUrl,
    audience: values.audience || null,
    hosts: JSON.stringify([...new Set(values.hosts)]),
    wanted_hosts: '[]',
    is_waiting: 0,
    paused_until: 0,
  };
  const identity = { issuer, client_id: clientId, deployment_id: deploymentId };
  const { id } = await queries
    .insertInto('lti_platforms')
    .values({ id: newId(), ...identity, ...row, added_at: Date.now() })
    .onConflict((conflict) =>
      conflict.columns(['issuer', 'client_id', 'deployment_id']).doUpdateSet(row),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Gives a platform that has no deployment this one. Says whether no other launch was quicker. */
export async function adoptDeployment(queries: Queries, { id }: Platform, deploymentId: string) {
  const { numUpdatedRows } = await queries
    .updateTable('lti_platforms')
    .set({ deployment_id: deploymentId })
    .where('id', '=', id)
    .where('deployment_id', 'in', ['', deploymentId])
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Lists a deployment that a known platform has launched from, for the administrator to allow. */
export async function noteDeployment(queries: Queries, known: Platform, deploymentId: string) {
  const waiting = (await platformsOfIssuer(queries, known.issuer)).filter(
    (each) => each.client_id === known.client_id && each.is_waiting,
  );
  if (waiting.length >= MOST_WAITING) return;
  const own = { id: newId(), deployment_id: deploymentId, is_waiting: 1, added_at: Date.now() };
  await queries
    .insertInto('lti_platforms')
    .values({ ...known, ...own, wanted_hosts: '[]', paused_until: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Lists an origin that a platform has asked the server to call, for the administrator to confirm. */
export async function noteWantedHost(queries: Queries, platform: Platform, origin: string) {
  const wanted = listIn(platform.wanted_hosts);
  if (wanted.includes(origin) || wanted.length >= MOST_WAITING) return;
  await updatePlatform(queries, platform.id, { wanted_hosts: JSON.stringify([...wanted, origin]) });
}

export async function confirmHost(queries: Queries, platform: Platform, origin: string) {
  await updatePlatform(queries, platform.id, {
    hosts: JSON.stringify([...new Set([...listIn(platform.hosts), origin])]),
    wanted_hosts: JSON.stringify(listIn(platform.wanted_hosts).filter((each) => each !== origin)),
  });
}

/** Its courses go too, and so do the libraries that only its teachers' accounts could open. */
export async function removePlatform(classes: Classes, id: string): Promise<void> {
  const { queries } = classes;
  // No launch can add a course while the others are being deleted.
  await updatePlatform(queries, id, { is_waiting: 1 });
  const courses = queries.selectFrom('lti_courses').select('class').where('platform', '=', id);
  for (const course of await courses.execute()) await classes.delete(course.class);
  const teachers = queries
    .selectFrom('lti_accounts')
    .select('teacher')
    .where('platform', '=', id)
    .where('is_linked', '=', 0);
  await queries.deleteFrom('teachers').where('id', 'in', teachers).execute();
  await queries.deleteFrom('lti_platforms').where('id', '=', id).execute();
  await classes.scrub();
}

export async function listPlatforms(queries: Queries): Promise<AdminPlatform[]> {
  const rows = await queries.selectFrom('lti_platforms').selectAll().orderBy('added_at').execute();
  const unsent = queries.selectFrom('lti_grades').where('state', 'in', ['waiting', 'refused']);
  const platforms: AdminPlatform[] = [];
  for (const row of rows) {
    const confirmed = confirmedHostsOf(row);
    platforms.push({
      id: row.id,
      name: row.name,
      issuer: row.issuer,
      clientId: row.client_id,
      deploymentId: row.deployment_id,
      authUrl: row.auth_url,
      tokenUrl: row.token_url,
      keysUrl: row.keys_url,
      audience: row.audience ?? undefined,
      hosts: listIn(row.hosts),
      wantedHosts: listIn(row.wanted_hosts).filter((host) => !confirmed.includes(host)),
      isWaiting: !!row.is_waiting,
      courseCount: await countRows(
        queries.selectFrom('lti_courses').where('platform', '=', row.id),
      ),
      unsentCount: await countRows(unsent.where('platform', '=', row.id)),
      addedAt: row.added_at,
    });
  }
  return platforms;
}
