// What the download's launchers run: `chalkplay serve`, for a teacher who has no terminal.
import { runCommand } from '../run-command.js';
import { readServeFlags } from '../serve.js';
import { DOWNLOAD } from '../wording.js';
import { launch } from './launch.js';

const args = process.argv.slice(2);
process.exitCode = await runCommand(args, DOWNLOAD.usage, () => launch(readServeFlags(args)));
