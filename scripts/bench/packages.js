// The size of each kind of package, with no questions of a teacher's own.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '../../dist/lib/engine/translator.js';
import { GAME_TAGS } from '../../dist/lib/games/names.js';
import { packageOf } from '../../dist/lib/packaging/package.js';
import { LIBRARY } from '../../dist/lib/packaging/library.js';
import { ROOT } from '../lib/run.js';

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;

for (const pace of ['classic', 'sprint']) {
  for (const game of GAME_TAGS) {
    const sizeOf = (format) =>
      kilobytes(
        packageOf({ game, title: '', settings: { pace } }, format, LIBRARY, ENGLISH).length,
      );
    console.log(
      `<${game}>, ${pace}: ${sizeOf('html')} as HTML, ${sizeOf('scorm12')} as a SCORM zip`,
    );
  }
}
console.log(`The builder: ${kilobytes(statSync(join(ROOT, 'dist/builder.html')).size)}`);
