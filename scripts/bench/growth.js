// Checks that no question file takes much more time or memory than its size calls for.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { slowInputs } from './growth/fuzz.js';
import { LARGE_FILES } from './growth/large-files.js';

const HEAP_MB = 512;
const TRIALS = Number(process.env.TRIALS ?? 1000);
const SEED = Number(process.env.SEED ?? 1);

console.log(`Awkward files, each read by a process of its own with a heap of ${HEAP_MB} MB.\n`);
const reader = fileURLToPath(new URL('growth/large-file.js', import.meta.url));
for (const name of Object.keys(LARGE_FILES)) {
  const args = [`--max-old-space-size=${HEAP_MB}`, reader, name];
  const { status, stdout } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    timeout: 60_000,
  });
  console.log(`${name}: ${status === 0 ? stdout.trim() : 'FAILED'}`);
  if (status !== 0) process.exitCode = 1;
}

const found = await slowInputs(TRIALS, SEED);
console.log(`\nOf ${TRIALS} swollen files, with the seed ${SEED}, ${found.length} were slow.`);
for (const line of found) console.log(line);
if (found.length) process.exitCode = 1;
