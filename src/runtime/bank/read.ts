import { readBank, type Reading } from '../../banks/index.js';
import { LIMITS, tooLarge } from '../../banks/limits.js';
import { fromBase64 } from '../../engine/base64.js';
import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import { fetchFile } from './fetch-file.js';
import { REPORT } from './report-wording.js';
import type { BankSource } from './source.js';

function readKept(kept: string, t: Translator): Reading {
  try {
    return readBank(fromBase64(kept), undefined, t);
  } catch {
    throw new GameError('bad-questions', REPORT.keptDamaged);
  }
}

export async function read(source: BankSource, t: Translator): Promise<Reading> {
  if ('url' in source) {
    const { bytes, base } = await fetchFile(source.url);
    return readBank(bytes, base, t);
  }
  if ('data' in source) return readBank(source.data, document.baseURI, t);
  if ('kept' in source) return readKept(source.kept, t);
  if (source.file.size > LIMITS.bytes) throw tooLarge();
  return readBank(await source.file.arrayBuffer(), undefined, t);
}
