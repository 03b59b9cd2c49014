// `chalkplay serve` runs the server until it is told to stop.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { badSetting, readNumber } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { LOOPBACK } from '../server/addresses.js';
import { HOUR_MS } from '../server/classes/calendar.js';
import { startServer, type Addition } from '../server/index.js';
import { LIMITS, USUAL_HOURS_KEPT } from '../server/limits.js';
import { isSecure } from '../server/lti/fields.js';
import { reasonFor, warn } from './files.js';
import { SERVE } from './wording.js';

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  database: { type: 'string' },
  redis: { type: 'string' },
  origin: { type: 'string', multiple: true },
  'public-url': { type: 'string' },
  'keep-hours': { type: 'string' },
  'trust-proxy': { type: 'boolean' },
} as const;

export const readServeFlags = (args: string[]) => parseArgs({ args, options: FLAGS }).values;

export type ServeFlags = ReturnType<typeof readServeFlags>;

/** What the download changes about a start. */
interface Variation {
  /** Where the search for a free port begins, if no flag names one. */
  firstPort?: number;
  /** A port that the search passes over. */
  avoidedPort?: number;
  addition?: Addition;
}

/** The port that a flag named is busy. */
export class PortInUse extends Error {}

export const USUAL_PORT = 8000;
const HOURS_IN_A_YEAR = 8760;
const LONGEST_STOP_MS = 4000;

function readOrigin(text: string): string {
  // A page that was opened from a file has this origin.
  if (text === 'null') return text;
  if (/^https?:\/\/[^*]+$/.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw badSetting('--origin', text, SERVE.anOrigin);
}

function readPublicUrl(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined;
  if (isSecure(text) && !/[?#]/.test(text)) return new URL(text.replace(/\/*$/, '/'));
  throw badSetting('--public-url', withoutPassword(text), SERVE.aPublicUrl);
}

const withoutPassword = (url: string) =>
  url.replace(/:[^:]*@/, ':…@').replace(/(password=).*/, '$1…');

/** Windows reserves whole ranges of ports, and refuses those as if for want of a right. */
const isPortTaken = (error: unknown) => {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EADDRINUSE' || (code === 'EACCES' && process.platform === 'win32');
};

export async function start(flags: ServeFlags, variation: Variation = {}) {
  // Left to itself, the heap grows to four times what is in use before it is cleared.
  setFlagsFromString('--heap-growing-percent=150');
  const { firstPort = USUAL_PORT, avoidedPort, addition } = variation;
  const { host, data, database, redis, origin = [] } = flags;
  if (data && (redis || database))
    throw new Error(ENGLISH.fill(SERVE.oneStore, { other: database ? '--database' : '--redis' }));
  if (redis !== undefined && !/^rediss?:\/\//.test(redis))
    throw badSetting('--redis', withoutPassword(redis), SERVE.aRedis);
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    throw badSetting('--database', withoutPassword(database), SERVE.aDatabase);
  const port = readNumber(flags, 'port', { min: 0, max: 65_535, whole: true });
  const hours =
    readNumber(flags, 'keep-hours', { min: 0.0001, max: HOURS_IN_A_YEAR }) ?? USUAL_HOURS_KEPT;
  const startOn = async (port: number) => {
    const server = await startServer({
      port,
      host: host || LOOPBACK,
      data,
      database,
      redis,
      warn,
      adminKey: process.env.CHALKPLAY_ADMIN_KEY?.trim(),
      publicUrl: readPublicUrl(flags['public-url']),
      limits: LIMITS,
      origins: origin.flatMap((each) => each.split(',')).map((each) => readOrigin(each.trim())),
      trustsProxy: !!flags['trust-proxy'],
      keptMs: hours * HOUR_MS,
      dist: fileURLToPath(new URL('..', import.meta.url)),
      addition,
    });
    return { ...server, hours };
  };
  if (port !== undefined)
    return startOn(port).catch((error) => {
      if (!isPortTaken(error)) throw error;
      // As a number, the port would be written with a comma.
      throw new PortInUse(ENGLISH.fill(SERVE.portInUse, { port: String(port) }));
    });
  // With no port asked for, the next free one will do.
  for (let next = firstPort; ; next++) {
    try {
      if (next !== avoidedPort) return await startOn(next);
    } catch (error) {
      if (!isPortTaken(error)) throw error;
    }
  }
}

/** What the download changes about a run. */
interface RunOptions {
  stopSignal?: AbortSignal;
  /** What to say while only this computer can reach the server. */
  loopbackAdvice?: string;
}

/** Says where the server is. It stops the server on a signal from the system, or on `stopSignal`. */
export async function runUntilStopped(
  server: Awaited<ReturnType<typeof start>>,
  flags: ServeFlags,
  { stopSignal, loopbackAdvice = SERVE.loopback }: RunOptions = {},
): Promise<void> {
  const { url, address, where, hours, hasClasses, hasLti } = server;
  const stopping = new Promise((stop) => {
    process.once('SIGINT', stop).once('SIGTERM', stop);
    stopSignal?.addEventListener('abort', stop);
  });
  console.log(ENGLISH.fill(SERVE.ready, { url }));
  if (hasClasses) console.log(ENGLISH.fill(SERVE.classes, { url }));
  if (hasLti) console.log(ENGLISH.fill(SERVE.lti, { url }));
  if (address) console.log(ENGLISH.fill(SERVE.outside, { address: address.replace(/\/$/, '') }));
  else if (!flags.host && !flags['trust-proxy']) console.log(loopbackAdvice);
  console.log(ENGLISH.fill(SERVE.kept, { hours, where }));
  await stopping;
  // Nothing that was acknowledged depends on a tidy stop, so a store that is down is not waited for.
  setTimeout(() => process.exit(0), LONGEST_STOP_MS).unref();
  await server.stop();
}

/** Gives the exit status, when it has been told to stop. */
export async function serve(flags: ServeFlags): Promise<number> {
  let server;
  try {
    server = await start(flags);
  } catch (error) {
    warn(reasonFor(error));
    return 1;
  }
  await runUntilStopped(server, flags);
  return 0;
}
