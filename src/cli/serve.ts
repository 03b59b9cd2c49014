// `chalkplay serve` runs the server until it is told to stop.
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { badSetting, readNumber } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { HOUR_MS } from '../server/classes/calendar.js';
import { startServer } from '../server/index.js';
import { LIMITS, USUAL_HOURS_KEPT } from '../server/limits.js';
import { isSecure } from '../server/lti/fields.js';
import { reasonFor, warn } from './files.js';
import { SERVE } from './wording.js';

export interface ServeFlags {
  port?: string;
  host?: string;
  data?: string;
  database?: string;
  redis?: string;
  origin?: string[];
  'public-url'?: string;
  'keep-hours'?: string;
  'trust-proxy'?: boolean;
}

const USUAL_PORT = 8000;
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

async function start(flags: ServeFlags) {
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
  const startOn = (port: number) =>
    startServer({
      port,
      host: host || '127.0.0.1',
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
    });
  // With no port asked for, the next free one will do.
  for (let next = port ?? USUAL_PORT; ; next++) {
    try {
      return { ...(await startOn(next)), hours };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (port !== undefined) throw new Error(ENGLISH.fill(SERVE.portInUse, { port }));
    }
  }
}

/** Gives the exit status, when it has been told to stop. */
export async function serve(flags: ServeFlags): Promise<number> {
  // Left to itself, the heap grows to four times what is in use before it is cleared.
  setFlagsFromString('--heap-growing-percent=150');
  let server;
  try {
    server = await start(flags);
  } catch (error) {
    warn(reasonFor(error));
    return 1;
  }
  const { url, address, where, hours, hasClasses, hasLti } = server;
  const stopping = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  console.log(ENGLISH.fill(SERVE.ready, { url }));
  if (hasClasses) console.log(ENGLISH.fill(SERVE.classes, { url }));
  if (hasLti) console.log(ENGLISH.fill(SERVE.lti, { url }));
  if (address) console.log(ENGLISH.fill(SERVE.outside, { address: address.replace(/\/$/, '') }));
  else if (!flags.host) console.log(SERVE.loopback);
  console.log(ENGLISH.fill(SERVE.kept, { hours, where }));
  await stopping;
  // Nothing that was acknowledged depends on a tidy stop, so a store that is down is not waited for.
  setTimeout(() => process.exit(0), LONGEST_STOP_MS).unref();
  await server.stop();
  return 0;
}
