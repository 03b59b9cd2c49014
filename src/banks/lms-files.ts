// Finds the files of a zip by the addresses that its questions give them.
import { standardBase64 } from './markup/svg.js';
import type { Files } from './zip.js';

/** Canvas and Blackboard start an address with a mark for the place where they keep their files. */
const PLACEHOLDER = /^(\$IMS[-_\w]*\$|@X@[\w.]*@X@)\/?/;
/** More files than this with one name are not compared, as each question would compare them all. */
const MOST_NAMESAKES = 50;

/** Blackboard's address `xid-12_1` is the file `__xid-12_1.png`. */
const shortNameOf = (path: string) =>
  path.slice(path.lastIndexOf('/') + 1).replace(/^__(xid-\d+_\d+)\.\w+$/, '$1');

/** Gives the path of a file that another one names from its own folder. */
export function pathFrom(file: string, address: string): string {
  const folders = file.split('/').slice(0, -1);
  for (const step of address.split('/')) {
    if (step === '..') folders.pop();
    else if (step && step !== '.') folders.push(step);
  }
  return folders.join('/');
}

export class PackedFiles {
  private readonly byShortName = new Map<string, string[]>();
  private readonly encoded = new Map<string, string>();

  constructor(private readonly files: Files) {
    for (const path of [...files.keys()].sort()) {
      const name = shortNameOf(path);
      if (!this.byShortName.has(name)) this.byShortName.set(name, []);
      this.byShortName.get(name)!.push(path);
    }
  }

  /** Looks beside the file that gives the address, then for the same ending, then for a lone namesake. */
  find(address: string, from: string): string | undefined {
    const path = address.replaceAll('\\', '/').replace(PLACEHOLDER, '');
    const beside = pathFrom(from, path);
    if (this.files.has(beside)) return beside;
    const namesakes = this.byShortName.get(shortNameOf(path)) ?? [];
    if (namesakes.length === 1) return namesakes[0];
    const ending = `/${pathFrom('', path)}`;
    return namesakes.slice(0, MOST_NAMESAKES).find((each) => `/${each}`.endsWith(ending));
  }

  /** A file is encoded once, however many questions show it. */
  base64Of(address: string, from: string): string | undefined {
    const path = this.find(address, from);
    if (path === undefined) return undefined;
    if (!this.encoded.has(path)) this.encoded.set(path, standardBase64(this.files.get(path)!));
    return this.encoded.get(path);
  }
}
