// The first release kept a file of JSON lines for each room, named by its code and the time to
// delete it, and a file called `clock`.
import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ENGLISH } from '../../engine/translator.js';
import { reasonOf } from '../refusal.js';
import { LONGEST_GAP_MS, type Store } from '../store/store.js';
import type { Thread } from '../threads/thread.js';
import { SERVER } from '../wording.js';
import { takeIn } from './take-in.js';

const LOG_NAME = /^([A-Z\d]+)\.(\d+)\.(log|damaged)$/;
const CLOCK_DIGITS = 16;

interface Options {
  reader: Thread;
  warn(text: string): void;
  /** The folder itself goes once it is empty. */
  removesFolder: boolean;
}

function isWhole(line: string): boolean {
  try {
    return typeof JSON.parse(line) === 'object';
  } catch {
    return false;
  }
}

/** Gives the time at which the folder's clock stopped. A released server keeps it going. */
async function readStoppedClock(folder: string): Promise<number> {
  const path = join(folder, 'clock');
  if (!existsSync(path)) return 0;
  const reading = await fs.readFile(path, 'latin1');
  const age = Math.max(0, Date.now() - (await fs.stat(path)).mtimeMs);
  await setTimeout(Math.max(0, LONGEST_GAP_MS - age));
  if ((await fs.readFile(path, 'latin1')) !== reading)
    throw new Error(ENGLISH.fill(SERVER.olderRunning, { where: folder }));
  return Number(reading.slice(0, CLOCK_DIGITS)) || 0;
}

/** A torn last line was never acknowledged, and is dropped. Damage further back is not. */
async function readLog(path: string): Promise<{ lines: string[]; isDamaged: boolean }> {
  const all = (await fs.readFile(path, 'utf8')).split('\n').slice(0, -1);
  const broken = all.findIndex((line) => !isWhole(line));
  const lines = broken < 0 ? all : all.slice(0, broken);
  return { lines, isDamaged: lines.length < all.length - 1 };
}

/** Moves a folder's logs into a store. Each file goes only when its room is safely stored. */
export async function takeInFolder(folder: string, store: Store, options: Options): Promise<void> {
  const { reader, warn } = options;
  const time = await readStoppedClock(folder);
  let isAllTakenIn = true;
  for (const name of await fs.readdir(folder)) {
    const [, code = '', deletedAt, ending] = LOG_NAME.exec(name) ?? [];
    const path = join(folder, name);
    if (code && Number(deletedAt) <= Date.now()) await fs.rm(path);
    else if (ending === 'log') {
      try {
        await takeInLog(code, path, Number(deletedAt));
      } catch (error) {
        isAllTakenIn = false;
        warn(ENGLISH.fill(SERVER.leftInFolder, { path, reason: reasonOf(error) }));
      }
    }
  }
  if (isAllTakenIn) await fs.rm(join(folder, 'clock'), { force: true });
  if (options.removesFolder && !(await fs.readdir(folder)).length) await fs.rmdir(folder);

  async function takeInLog(code: string, path: string, deletedAt: number): Promise<void> {
    const { lines, isDamaged } = await readLog(path);
    if (lines.length) {
      const room = await reader.run('convertLog', [lines]);
      // It was the file's name that said when a room would go.
      room.opening.created.deletedAt = deletedAt;
      await takeIn(store, code, room, time);
    }
    if (!isDamaged) return fs.rm(path);
    const copy = path.replace(/log$/, 'damaged');
    await fs.rename(path, copy);
    warn(ENGLISH.fill(SERVER.damaged, { code, count: lines.length, path: copy }));
  }
}
