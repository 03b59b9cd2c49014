// Reads one very large file, named on the command line, and prints how that went.
import { readBank } from '../../../dist/lib/banks/index.js';
import { bytesOf } from './samples.js';
import { LARGE_FILES } from './large-files.js';

const bytes = bytesOf(LARGE_FILES[process.argv[2]]());
const began = performance.now();
const outcome = await readBank(bytes).then(
  ({ questions, skipped }) => `${questions.length} read, ${skipped.length} skipped`,
  (error) => (error.code === 'bad-questions' ? 'refused' : Promise.reject(error)),
);
const megabytes = Math.round(process.resourceUsage().maxRSS / 1000);
console.log(`${outcome}, in ${Math.round(performance.now() - began)} ms and ${megabytes} MB`);
