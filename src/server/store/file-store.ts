import { constants, existsSync, writeSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ENGLISH } from '../../engine/translator.js';
import { report } from '../refusal.js';
import { SERVER } from '../wording.js';
import { BEAT_MS, LONGEST_GAP_MS, type Pulse, type Store } from './store.js';

const LOG_NAME = /^([A-Z\d]+)\.(\d+)\.(log|damaged)$/;
const CLOCK_DIGITS = 16;
const OWNER_ONLY = 0o600;
const OWNER_FOLDER = 0o700;

interface OpenLog {
  file: fs.FileHandle;
  lines: number;
}

function isWhole(line: string): boolean {
  try {
    return typeof JSON.parse(line) === 'object';
  } catch {
    return false;
  }
}

/**
 * Keeps a file of JSON lines for each room, named by its code and the time to delete it. Only one
 * process can use a folder.
 */
export class FileStore implements Store {
  private readonly deletions = new Map<string, number>();
  private readonly open = new Map<string, OpenLog>();
  private time: number;
  private beatAt = performance.now();

  private constructor(
    private readonly folder: string,
    private readonly clock: fs.FileHandle,
    /** Every earlier process had stopped by then. */
    private readonly startedAt: number,
  ) {
    this.time = startedAt;
  }

  static async at(folder: string): Promise<FileStore> {
    await fs.mkdir(folder, { recursive: true, mode: OWNER_FOLDER });
    const path = join(folder, 'clock');
    const readClock = async () => (existsSync(path) ? fs.readFile(path, 'latin1') : '');
    const reading = await readClock();
    // A lock file would outlive a kill, but a clock that is still going cannot.
    const age = reading ? Math.max(0, Date.now() - (await fs.stat(path)).mtimeMs) : Infinity;
    for (let silence = age; silence < LONGEST_GAP_MS; silence += BEAT_MS) {
      await setTimeout(BEAT_MS);
      if ((await readClock()) !== reading) throw new Error(ENGLISH.fill(SERVER.inUse, { folder }));
    }
    const clock = await fs.open(path, constants.O_RDWR | constants.O_CREAT, OWNER_ONLY);
    const store = new FileStore(folder, clock, Number(reading.slice(0, CLOCK_DIGITS)) || 0);
    for (const name of await fs.readdir(folder)) {
      const [, code, deletedAt] = LOG_NAME.exec(name) ?? [];
      if (code) store.deletions.set(code, Number(deletedAt));
    }
    return store;
  }

  async create(code: string, first: string, deletedAt: number): Promise<boolean> {
    if (this.deletions.has(code)) return false;
    this.deletions.set(code, deletedAt);
    await fs.writeFile(this.pathOf(code), `${first}\n`, { flag: 'as', mode: OWNER_ONLY });
    // The file's name is safe only once its folder is. Windows can neither do this nor needs to.
    const folder = await fs.open(this.folder).catch(() => undefined);
    await folder?.sync().catch(() => {});
    await folder?.close();
    return true;
  }

  async append(code: string, lines: string[], from: number): Promise<string[] | undefined> {
    if ((this.deletions.get(code) ?? 0) <= Date.now()) return undefined;
    const earlier = this.open.get(code)?.lines === from ? [] : await this.load(code, from);
    const open = this.open.get(code);
    if (!earlier || !open) return undefined;
    if (!lines.length) return earlier;
    const text = Buffer.from(`${lines.join('\n')}\n`);
    try {
      await open.file.appendFile(text);
    } catch (error) {
      // Part of it may be there, which the next load cuts off.
      this.release(code);
      throw error;
    }
    open.lines += lines.length;
    return [...earlier, ...lines];
  }

  release(code: string): void {
    void this.open.get(code)?.file.close().catch(report);
    this.open.delete(code);
  }

  async remove(code: string): Promise<void> {
    const paths = [this.pathOf(code), this.pathOf(code, 'damaged')];
    this.release(code);
    this.deletions.delete(code);
    await Promise.all(paths.map((path) => fs.rm(path, { force: true })));
  }

  async sweep(): Promise<number> {
    for (const [code, deletedAt] of this.deletions)
      if (deletedAt <= Date.now()) await this.remove(code);
    return this.deletions.size;
  }

  async beat(process: string): Promise<Pulse> {
    const gap = performance.now() - this.beatAt;
    this.beatAt += gap;
    if (gap <= LONGEST_GAP_MS) this.time += gap;
    const time = Math.round(this.time);
    // The write is synchronous, as behind a queue of rooms' writes it would look like an outage.
    writeSync(this.clock.fd, `${String(time).padStart(CLOCK_DIGITS, '0')}\n`, 0);
    return { time, seen: { [process]: time, earlier: this.startedAt } };
  }

  async close(): Promise<void> {
    for (const code of this.open.keys()) this.release(code);
    await this.clock.close();
  }

  private pathOf(code: string, ending = 'log'): string {
    return join(this.folder, `${code}.${this.deletions.get(code)}.${ending}`);
  }

  /**
   * Cuts off a torn last write, which was never acknowledged. Worse damage is first copied aside.
   */
  private async load(code: string, from: number): Promise<string[] | undefined> {
    this.release(code);
    const path = this.pathOf(code);
    if (!existsSync(path)) return undefined;
    const content = await fs.readFile(path);
    const all = content.toString().split('\n').slice(0, -1);
    const broken = all.findIndex((line) => !isWhole(line));
    const lines = broken < 0 ? all : all.slice(0, broken);
    if (broken >= 0 && broken < all.length - 1) {
      await fs.copyFile(path, this.pathOf(code, 'damaged'));
      report(ENGLISH.fill(SERVER.damaged, { code, count: broken }));
    }
    const bytes = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    if (bytes < content.length) await fs.truncate(path, bytes);
    if (lines.length < Math.max(1, from)) return undefined;
    // Each write returns only when it is on the disk.
    this.open.set(code, { file: await fs.open(path, 'as'), lines: lines.length });
    return lines.slice(from);
  }
}
