import { readBank, type Reading } from '../../banks/index.js';
import { LIMITS, tooLarge } from '../../banks/limits.js';
import { fromBase64 } from '../../engine/base64.js';
import { GameError } from '../../engine/errors.js';
import { fetchFile } from './fetch-file.js';
import type { Source } from './load.js';
import { REPORT } from './report-wording.js';

function readKept(kept: string): Reading {
  try {
    return readBank(fromBase64(kept));
  } catch {
    throw new GameError('bad-questions', REPORT.keptDamaged);
  }
}

export async function read(source: Source): Promise<Reading> {
  if ('url' in source) {
    const { bytes, base } = await fetchFile(source.url);
    return readBank(bytes, base);
  }
  if ('data' in source) return readBank(source.data, document.baseURI);
  if ('kept' in source) return readKept(source.kept);
  if (source.file.size > LIMITS.bytes) throw tooLarge();
  return readBank(await source.file.arrayBuffer());
}
