// These run before anything is installed, so they use only what comes with Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Runs a command to its end, and exits this process too if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/** A package's command is run through Node itself, which needs no shell on any system. */
function nodeArgumentsFor(packageName, command, args = []) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  return [
    join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]),
    ...args,
  ];
}

export function runTool(packageName, command, args) {
  run(process.execPath, nodeArgumentsFor(packageName, command, args));
}

/** Takes `runTool`'s arguments for each tool. All of them finish, even if one fails. */
export async function runToolsTogether(...tools) {
  const exits = tools.map(async (tool) => {
    const options = { cwd: ROOT, stdio: 'inherit' };
    const [status] = await once(
      spawn(process.execPath, nodeArgumentsFor(...tool), options),
      'exit',
    );
    return status ?? 1;
  });
  const failure = (await Promise.all(exits)).find((status) => status !== 0);
  if (failure) process.exit(failure);
}

function isInstalled([path, { version, optional }]) {
  if (!path || optional) return true;
  return (
    existsSync(join(ROOT, path, 'package.json')) &&
    readJson(path, 'package.json').version === version
  );
}

export function installIfMissing() {
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  console.log('Installing the packages that Chalkplay is built with…');
  // On Windows npm is a batch file, which only a shell can start.
  run('npm ci --include=dev', [], { shell: true });
}
