// What the download remembers from one start to the next, in a file of the data folder.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { newSecret } from '../tokens.js';

const OWNER_ONLY = 0o600;

const port = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)));

/** It is loose, so that what a newer download has added is kept. */
const FIELDS = v.looseObject({
  /** Teachers' spare tokens are made from it. It never leaves this file. */
  secret: v.pipe(v.string(), v.minLength(32)),
  /** When the download first used this folder. */
  since: v.number(),
  /** The port that pupils' cards are printed with. */
  port,
  /** Each address of this computer that pupils' cards have been printed with. */
  cardAddresses: v.optional(v.array(v.string())),
  /** A port that could not be opened to the network, which the next start passes over. */
  avoidedPort: port,
  /** The name of the network that the teacher chose. */
  network: v.optional(v.string()),
  /** The id of the teacher whom the download's browser was last signed in as. */
  teacher: v.optional(v.string()),
  /** How a second start reaches the first. The key lasts only as long as that server. */
  running: v.optional(v.object({ url: v.string(), host: v.optional(v.string()), key: v.string() })),
});

type Fields = v.InferOutput<typeof FIELDS>;

const pathIn = (folder: string) => join(folder, 'computer.json');

/** Gives nothing if the file is missing or damaged. No class depends on what it holds. */
export function readRecord(folder: string): Fields | undefined {
  try {
    return v.parse(FIELDS, JSON.parse(readFileSync(pathIn(folder), 'utf8')));
  } catch {
    return undefined;
  }
}

/** Only the start that holds the folder's lock may make one, as it writes the file. */
export class ComputerRecord {
  fields: Fields;

  constructor(readonly folder: string) {
    this.fields = readRecord(folder) ?? { secret: newSecret(), since: Date.now() };
    this.change({ running: undefined });
  }

  /** The file is replaced in one step, so a second start never reads half of it. */
  change(changes: Partial<Fields>): void {
    this.fields = { ...this.fields, ...changes };
    const draft = `${pathIn(this.folder)}.new`;
    rmSync(draft, { force: true });
    const write = (path: string) =>
      writeFileSync(path, JSON.stringify(this.fields), { mode: OWNER_ONLY });
    write(draft);
    try {
      renameSync(draft, pathIn(this.folder));
    } catch {
      // Windows does not replace a file that is open, as it is while a virus scanner reads it. A
      // second start that then finds half a file tries again.
      write(pathIn(this.folder));
    }
  }
}
