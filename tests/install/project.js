// A stranger's project: installing Chalkplay into it, and building and serving its apps.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { build } from 'vite';
import { ROOT } from '../../scripts/lib/run.js';

// What `npm run` says about this project must not reach the others.
for (const name of ['npm_config_local_prefix', 'npm_config_prefix', 'NODE_TEST_CONTEXT'])
  delete process.env[name];
process.env.npm_config_prefer_offline = 'true';

const servers = [];
after(() => servers.forEach((server) => server.close().closeAllConnections()));

export async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function install(project, source, ...flags) {
  cpSync(join(ROOT, 'tests/install/apps'), join(project, 'apps'), { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', ...flags, source);
}

export async function serveFolder(folder) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  servers.push(server);
  return `http://127.0.0.1:${server.address().port}`;
}

/** Checks one of `apps` with `tsc` or `vue-tsc`, bundles it with Vite, and gives its address. */
export async function serveApp(project, name, checker, viteConfig) {
  const root = join(project, 'apps', name);
  await Promise.all([
    run(root, join(ROOT, 'node_modules/.bin', checker)),
    build({ root, configFile: false, logLevel: 'error', ...viteConfig }),
  ]);
  return serveFolder(join(root, 'dist'));
}
