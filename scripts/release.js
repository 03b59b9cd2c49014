// Writes the static site and this computer's download into `build`, from the last build of the
// package. `npm run release` builds the package first, and `--ignore-scripts` skips that.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './lib/run.js';
import { readDownloadLink } from './release/site/download-link.js';

const USAGE = 'Usage: npm run release -- [--only site|download] [--download-link URL]...';
const BUILD = join(ROOT, 'build');

function stop(message) {
  console.error(message);
  process.exit(1);
}

function readFlags() {
  const options = {
    only: { type: 'string' },
    'download-link': { type: 'string', multiple: true, default: [] },
  };
  try {
    const { only, 'download-link': links } = parseArgs({ options }).values;
    if (![undefined, 'site', 'download'].includes(only))
      throw new Error(`--only takes site or download, and not "${only}".`);
    return { only, downloads: links.map(readDownloadLink) };
  } catch (error) {
    return stop(`${error.message}\n${USAGE}`);
  }
}

const { only, downloads } = readFlags();
if (!existsSync(join(ROOT, 'dist/cli.js'))) stop('There is no build yet. Run: npm run build');

rmSync(BUILD, { recursive: true, force: true });
mkdirSync(BUILD);

// These are imported late, as they read the build.
if (only !== 'download') {
  console.log('Writing the site…');
  const { writeSite } = await import('./release/site/index.js');
  await writeSite(join(BUILD, 'site'), downloads);
}
if (only !== 'site') {
  console.log('Writing the download…');
  const { writeDownload } = await import('./release/download.js');
  await writeDownload(BUILD);
}
for (const name of readdirSync(BUILD)) console.log(`Wrote ${join('build', name)}`);
