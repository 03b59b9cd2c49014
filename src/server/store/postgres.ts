import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { report } from '../refusal.js';
import { SERVER } from '../wording.js';
import type { Database, Tables, Written } from './database.js';

const CHANNEL = 'chalkplay';
const RETRY_MS = 500;
const CONNECTING_MS = 3000;
/** A process that is suspended in a transaction holds its rooms' rows for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 3000;
/** A connection that has not answered for this long is cut, as a lost network gives no error. */
const UNANSWERED_MS = 30_000;

/** A connection that breaks fails its query, and that is where the failure is dealt with. */
const ignore = () => {};

function createPool(connectionString: string): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECTING_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
  });
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  const cut = (client: pg.PoolClient) => void (client as unknown as pg.Client).end();
  return pool
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore))
    .on('acquire', (client) => deadlines.set(client, setTimeout(cut, UNANSWERED_MS, client)))
    .on('release', (_, client) => clearTimeout(deadlines.get(client)));
}

/** Listens on a connection of its own, which it makes again whenever it is lost. */
class Listener {
  private client?: pg.Client;
  private isClosed = false;

  constructor(
    private readonly connectionString: string,
    private readonly onWritten: (...written: Written) => void,
  ) {
    void this.connect();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.client?.end();
  }

  private async connect(): Promise<void> {
    if (this.isClosed) return;
    const { connectionString } = this;
    const settings = { connectionString, keepAlive: true, connectionTimeoutMillis: CONNECTING_MS };
    const client = (this.client = new pg.Client(settings));
    client
      .on('error', ignore)
      .once('end', () => setTimeout(() => this.connect(), RETRY_MS).unref())
      .on('notification', ({ payload }) => {
        for (const written of JSON.parse(payload!) as Written[]) this.onWritten(...written);
      });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      if (!this.isClosed) report(error);
      await client.end();
    }
  }
}

export async function openPostgres(url: string, warn: (text: string) => void): Promise<Database> {
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(url) }) });
  const valueOf = async <Value>(query: ReturnType<typeof sql>) =>
    (await sql<{ value: Value }>`select ${query} as value`.execute(queries)).rows[0]!.value;
  const isCareless = await valueOf<boolean>(
    sql`'off' in (current_setting('fsync'), current_setting('synchronous_commit'))`,
  );
  if (isCareless) warn(SERVER.carelessPostgres);
  let listener: Listener | undefined;

  return {
    queries,
    isShared: true,
    now: () => sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    // Its disk is not this process's to wait for, and a setting would cost another round trip.
    withoutSyncing: (work) => work(queries),
    async notify(transaction, written) {
      await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(written)})`.execute(transaction);
    },
    listen(onWritten) {
      listener = new Listener(url, onWritten);
    },
    usage: async () => ({
      kind: 'PostgreSQL',
      bytes: await valueOf<number>(sql`pg_database_size(current_database())`),
    }),
    async close() {
      await Promise.all([listener?.close(), queries.destroy()]);
    },
  };
}
