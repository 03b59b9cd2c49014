// A PostgreSQL of its own on loopback, for tests and the benchmark, which can be killed at will.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, startProcess } from './room-server.js';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

function pathOf(program) {
  const [latest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return latest ? join(DEBIAN, latest, 'bin', program) : program;
}

/** PostgreSQL will not run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Its files go in a new folder under `parent`, which `stop` removes. */
export async function startPostgres({ parent = tmpdir(), settings = [] } = {}) {
  const folder = mkdtempSync(join(parent, 'chalkplay-postgres-'));
  const options = { ...owner(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const setUp = ['--username=chalkplay', '--auth=trust', '--encoding=UTF8', '--no-locale'];
  execFileSync(pathOf('initdb'), [...setUp, '--no-sync', folder], options);
  const port = await freePort();
  const flags = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', ...settings];
  const server = await startProcess(pathOf('postgres'), flags, /ready to accept/, options);
  const urlOf = (name) => `postgres://chalkplay@127.0.0.1:${port}/${name}`;
  let count = 0;

  async function query(url, text) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  return Object.assign(server, {
    query,
    /** Gives the address of a new, empty database. */
    async newDatabase() {
      const name = `test${++count}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    /** It stops at once with nothing saved, and has to recover from its log when it starts. */
    crash: () => server.kill('SIGQUIT'),
    async stop() {
      await server.crash();
      rmSync(folder, { recursive: true });
    },
  });
}
