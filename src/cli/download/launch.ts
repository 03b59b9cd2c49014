// Starts the download's server, or finds the one that is running, and opens it in the browser.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ENGLISH } from '../../engine/translator.js';
import { Computer } from '../../server/computer/computer.js';
import { ComputerRecord } from '../../server/computer/record.js';
import { additionFor } from '../../server/computer/routes.js';
import { askRunningServer, lockForStart } from '../../server/computer/second-start.js';
import { dataFolder, naming, UnusableStore } from '../../server/store/open-store.js';
import { SERVER } from '../../server/wording.js';
import { runUntilStopped, serve, start, USUAL_PORT, type ServeFlags } from '../serve.js';
import { DOWNLOAD } from '../wording.js';
import { openInBrowser } from './browser.js';
import { clearFailure, showFailure } from './failure.js';

/** How long another start is given to come up, or to finish stopping. */
const PATIENCE_MS = 30_000;
const RETRY_MS = 200;

/** The download's `package.json` is beside `dist`, and says when it was made. */
function readBuildTime(): number {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { builtAt?: number }).builtAt ?? 0;
}

async function openPage(link: string): Promise<void> {
  if (!(await openInBrowser(link))) console.log(ENGLISH.fill(DOWNLOAD.openByHand, { link }));
}

async function runServer(flags: ServeFlags, folder: string): Promise<void> {
  const record = await naming(folder, async () => new ComputerRecord(folder));
  const { port = USUAL_PORT, avoidedPort } = record.fields;
  const stopper = new AbortController();
  const computer = new Computer({
    record,
    builtAt: readBuildTime(),
    usualPort: flags.port === undefined ? port : undefined,
    host: flags.host,
    isFixed: !!(flags.host || flags['public-url']),
    stop: () => stopper.abort(),
  });
  const addition = additionFor(computer);
  const server = await start(flags, { firstPort: port, avoidedPort, addition });
  // On Windows and macOS, this is how a closed window is heard of.
  process.once('SIGHUP', () => stopper.abort());
  const running = runUntilStopped(server, flags, {
    stopSignal: stopper.signal,
    loopbackAdvice: DOWNLOAD.asking,
  });
  const { busyPort } = computer.status;
  if (busyPort) console.log(ENGLISH.fill(DOWNLOAD.busyPort, { port: String(busyPort) }));
  clearFailure();
  void openPage(computer.newLink());
  await running;
}

/** A start that asks for another port or host must not pretend to have got it. */
function suits({ port, host }: ServeFlags, running: { url: string; host?: string }): boolean {
  const isRightPort = !Number(port) || running.url.endsWith(`:${Number(port)}`);
  return isRightPort && (!host || host === running.host);
}

async function runOrJoin(flags: ServeFlags): Promise<void> {
  const folder = dataFolder(flags.data);
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    const lock = await lockForStart(folder);
    if (lock) return runServer(flags, folder).finally(() => lock.close());
    const running = await askRunningServer(folder, readBuildTime());
    if (running && !suits(flags, running)) break;
    if (running) {
      console.log(ENGLISH.fill(DOWNLOAD.alreadyRunning, { url: running.url }));
      return openPage(running.link);
    }
    await setTimeout(RETRY_MS);
  }
  throw new UnusableStore(folder, SERVER.inUse);
}

/** Gives the exit status. */
export async function launch(flags: ServeFlags): Promise<number> {
  // Such a store has no data folder, which is what proves whose computer this is.
  if (flags.database !== undefined || flags.redis !== undefined) return serve(flags);
  try {
    await runOrJoin(flags);
    return 0;
  } catch (error) {
    await showFailure(error);
    return 1;
  }
}
