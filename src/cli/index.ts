// The `chalkplay` command. Each subcommand is loaded only when it is run.
import { parseArgs } from 'node:util';
import { listingOf } from './listing.js';
import { runCommand } from './run-command.js';
import { CLI } from './wording.js';

const TEXT = { type: 'string' } as const;
const TEXTS = { type: 'string', multiple: true } as const;
const SWITCH = { type: 'boolean' } as const;
const LISTING = { json: SWITCH, samples: TEXT };

/** Each gives its exit status, or nothing if its arguments make no sense. */
const COMMANDS: Record<string, (args: string[]) => Promise<number | undefined>> = {
  async check(args) {
    const { check } = await import('./check.js');
    const { values, positionals } = parseArgs({
      args,
      options: LISTING,
      allowPositionals: true,
    });
    return positionals.length === 1 ? check(positionals[0]!, listingOf(values)) : undefined;
  },
  async topics(args) {
    const { topics } = await import('./topics.js');
    return topics(listingOf(parseArgs({ args, options: LISTING }).values));
  },
  async serve(args) {
    const { readServeFlags, serve } = await import('./serve.js');
    return serve(readServeFlags(args));
  },
  async pack(args) {
    const { pack } = await import('./pack.js');
    const { values, positionals } = parseArgs({
      args,
      options: { format: TEXT, out: TEXT, questions: TEXT, set: TEXTS },
      allowPositionals: true,
    });
    const { format, out, questions, set = [] } = values;
    const [tag, extra] = positionals;
    return tag && !extra && format && out ? pack({ tag, format, out, questions, set }) : undefined;
  },
};

const given = process.argv.slice(2);
const [name = '', ...args] = given;
process.exitCode = await runCommand(given, CLI.usage, async () =>
  Object.hasOwn(COMMANDS, name) ? COMMANDS[name]!(args) : undefined,
);
