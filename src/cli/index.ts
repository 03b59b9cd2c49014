// The `chalkplay` command. Each subcommand is loaded only when it is run.
import { parseArgs } from 'node:util';
import { listingOf } from './listing.js';
import { CLI } from './wording.js';

/** The exit status for arguments that make no sense. */
const MISUSED = 2;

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
    const { serve } = await import('./serve.js');
    const options = {
      port: TEXT,
      host: TEXT,
      data: TEXT,
      database: TEXT,
      redis: TEXT,
      origin: TEXTS,
      'public-url': TEXT,
      'keep-hours': TEXT,
      'trust-proxy': SWITCH,
    };
    return serve(parseArgs({ args, options }).values);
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

async function run([name = '', ...args]: string[]): Promise<number> {
  if ([name, ...args].some((each) => /^(-h|--help)$/.test(each))) {
    console.log(CLI.usage);
    return 0;
  }
  try {
    const status = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]!(args) : undefined;
    if (status !== undefined) return status;
    console.error(CLI.usage);
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${CLI.usage}`);
  }
  return MISUSED;
}

process.exitCode = await run(process.argv.slice(2));
