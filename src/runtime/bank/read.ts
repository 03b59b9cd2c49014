import { readBank, type Reading } from '../../banks/index.js';
import { LIMITS, tooLarge } from '../../banks/limits.js';
import { fromBase64 } from '../../engine/base64.js';
import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import { fetchFile } from './fetch-file.js';
import { REPORT } from './report-wording.js';
import type { BankSource } from './source.js';

async function readKept(kept: string, t: Translator): Promise<Reading> {
  try {
    return await readBank(fromBase64(kept), { t });
  } catch (error) {
    if (error instanceof GameError && error.code === 'load-failed') throw error;
    throw new GameError('bad-questions', REPORT.keptDamaged);
  }
}

export async function read(source: BankSource, t: Translator): Promise<Reading> {
  if ('url' in source) {
    const { bytes, base } = await fetchFile(source.url);
    return readBank(bytes, { base, t });
  }
  if ('data' in source) return readBank(source.data, { base: document.baseURI, t });
  if ('kept' in source) return readKept(source.kept, t);
  if (source.file.size > LIMITS.bytes) throw tooLarge();
  return readBank(await source.file.arrayBuffer(), { t });
}
