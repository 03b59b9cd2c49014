// Reads an H5P package: `h5p.json` names its kind, and `content` holds its parameters and pictures.
import { decode, tidyText } from '../decode.js';
import { textAt } from '../json/values.js';
import { refusal } from '../limits.js';
import { PackedFiles } from '../lms-files.js';
import { SURENESS, type Claim } from '../reader.js';
import type { Files } from '../zip.js';
import { kindOf, readContent } from './h5p-activities.js';

const CONTENT = 'content/content.json';

function jsonIn(files: Files, name: string): unknown {
  try {
    return JSON.parse(tidyText(decode(files.get(name)!)));
  } catch (error) {
    throw refusal('badJson', { reason: (error as Error).message });
  }
}

export function claim(files: Files): Claim | undefined {
  if (!files.has('h5p.json') || !files.has(CONTENT)) return undefined;
  return {
    sureness: SURENESS.certain,
    read(collector) {
      const packed = new PackedFiles(files);
      collector.rich.findFile = (path) => packed.base64Of(path, CONTENT);
      const about = jsonIn(files, 'h5p.json');
      const main = { kind: kindOf(textAt(about, 'mainLibrary')), params: jsonIn(files, CONTENT) };
      return readContent(main, textAt(about, 'title'), collector);
    },
  };
}
