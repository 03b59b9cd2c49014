// Writes the download: a zip that holds Chalkplay's server, this computer's Node, and a launcher.
import { zipSync } from 'fflate';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../lib/run.js';
import { checkNodeStandsAlone, readNodeLicence } from './download-node.js';

const DIST = join(ROOT, 'dist');

/** For each system, the files of `download-files` that start Chalkplay, by their names in the zip. */
const LAUNCHERS = {
  linux: { 'start.sh': 'start.sh' },
  darwin: { 'Start Chalkplay.command': 'start.command', 'start.sh': 'start.sh' },
  win32: { 'Start Chalkplay.cmd': 'start.cmd' },
};

/** The server needs neither the library for bundlers, nor the other commands, nor source maps. */
const UNNEEDED = /^lib\/|^cli\.js$|^cli\/(pack|check|topics)\.js$|\.map$/;

/** A zip holds a Unix mode in the upper half of an entry's attributes, if it says that Unix made it. */
const withMode = (mode) => (bytes) => [bytes, { os: 3, attrs: (mode << 16) >>> 0 }];
const plainFile = withMode(0o100644);
const program = withMode(0o100755);

/** Windows cannot be relied on to run a batch file whose lines end as they do on Unix. */
function readText(name, platform) {
  const text = readFileSync(new URL(`download-files/${name}`, import.meta.url), 'utf8');
  return Buffer.from(text.replace(/\r?\n/g, platform === 'win32' ? '\r\n' : '\n'));
}

/** The launchers and the read-me files of a system, as entries of the zip. */
export function frontFilesFor(platform) {
  if (!LAUNCHERS[platform]) throw new Error(`There is no launcher for ${platform}.`);
  const launchers = Object.entries(LAUNCHERS[platform]);
  return {
    ...Object.fromEntries(
      launchers.map(([name, from]) => [name, program(readText(from, platform))]),
    ),
    'README.txt': plainFile(readText('README.txt', platform)),
    'LEEME.txt': plainFile(readText('LEEME.txt', platform)),
  };
}

function serverFiles() {
  if (!existsSync(join(DIST, 'cli.js'))) throw new Error('There is no dist. Run npm run build.');
  const names = readdirSync(DIST, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((name) => !UNNEEDED.test(name) && statSync(join(DIST, name)).isFile())
    .sort();
  return Object.fromEntries(
    names.map((name) => [`app/dist/${name}`, plainFile(readFileSync(join(DIST, name)))]),
  );
}

/** Gives the path of the zip, which it writes in `folder` from the `dist` that is already built. */
export async function writeDownload(folder) {
  const { platform, arch, execPath } = process;
  checkNodeStandsAlone(process.config.variables);
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // Two downloads may share a version, so the time tells which is the newer.
  const manifest = { name, version, type: 'module', builtAt: Date.now() };
  const entries = {
    ...frontFilesFor(platform),
    ...serverFiles(),
    'app/package.json': plainFile(Buffer.from(JSON.stringify(manifest))),
    [platform === 'win32' ? 'app/node.exe' : 'app/node']: program(readFileSync(execPath)),
    'licences/node/LICENSE.txt': plainFile(readNodeLicence(execPath)),
    'licences/chalkplay/LICENSE.txt': plainFile(readFileSync(join(ROOT, 'LICENSE'))),
    'licences/libraries-in-pages.txt': plainFile(readFileSync(join(DIST, 'LICENSES.txt'))),
    'licences/libraries-in-server.txt': plainFile(readFileSync(join(DIST, 'cli/LICENSES.txt'))),
  };
  const path = join(folder, `chalkplay-${platform}-${arch}.zip`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, zipSync(entries));
  return path;
}
