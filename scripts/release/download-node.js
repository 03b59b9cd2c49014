// Whether the Node that is running can be handed on in a download, and the licence that goes with it.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const ADVICE = 'Make the download with a Node from nodejs.org.';

/** From the program's folder: Windows' zip, the archives for Linux and macOS, and Linux packages. */
const LICENCE_PATHS = [
  'LICENSE',
  '../LICENSE',
  '../share/doc/node/LICENSE',
  '../share/doc/nodejs/LICENSE',
  '../share/doc/nodejs/copyright',
];

/** A folder such as /usr/local may hold another program's licence under the same name. */
const LICENCE_OPENING = 'Node.js is licensed for use as follows';

/** Throws if Node was built to load libraries that a teacher's computer would not have. */
export function checkNodeStandsAlone(buildVariables) {
  const needed = Object.entries(buildVariables)
    .filter(([name, value]) => name.startsWith('node_shared') && String(value) === 'true')
    .map(([name]) => (name === 'node_shared' ? 'libnode' : name.replace('node_shared_', '')));
  if (buildVariables.icu_gyp_path?.endsWith('icu-system.gyp')) needed.push('ICU');
  if (needed.length)
    throw new Error(
      `This Node needs libraries that other computers lack: ${needed.join(', ')}. ${ADVICE}`,
    );
}

export function readNodeLicence(program) {
  const folder = dirname(realpathSync(program));
  const paths = LICENCE_PATHS.map((path) => resolve(folder, path));
  const licence = paths
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path))
    .find((text) => text.includes(LICENCE_OPENING));
  if (licence) return licence;
  throw new Error(`Node's licence is in none of ${paths.join(', ')}. ${ADVICE}`);
}
