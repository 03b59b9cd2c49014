// The work that can take seconds. Each task takes and gives plain data, so that it can run in a worker.
import { UnknownTable, type ColumnChoice, type TableSample } from '../../banks/column-choice.js';
import { readBank, type Reading } from '../../banks/index.js';
import { BESIDE } from '../../banks/pictures.js';
import { GameError } from '../../engine/errors.js';
import { seal, unseal } from '../../engine/save.js';
import type { Language } from '../../engine/translator.js';
import { createTranslator } from '../../i18n/translator.js';
import { readPackage, type Opened } from '../../packaging/read-package.js';
import { previewOf, type PreviewRequest } from '../variables/preview.js';

/** What a file turned out to be. An error would lose its class between threads, so a refusal is data too. */
export type Finding =
  | { kind: 'questions'; reading: Reading }
  | { kind: 'game'; opened: Opened }
  | { kind: 'unknown-table'; table: TableSample }
  | { kind: 'refused'; reason: string };

interface ReadRequest {
  bytes: Uint8Array;
  columns?: ColumnChoice;
  language: Language;
}

async function read({ bytes, columns, language }: ReadRequest): Promise<Finding> {
  const t = createTranslator(language);
  try {
    const opened = readPackage(bytes);
    if (opened) return { kind: 'game', opened };
    return { kind: 'questions', reading: await readBank(bytes, { base: BESIDE, t, columns }) };
  } catch (error) {
    // A reader that a worker may not download is worth another try from the page.
    if (!(error instanceof GameError) || error.code === 'load-failed') throw error;
    if (error instanceof UnknownTable && !columns)
      return { kind: 'unknown-table', table: error.table };
    return { kind: 'refused', reason: t(error.phrase) };
  }
}

export const TASKS = {
  read,
  preview: ({ language, ...request }: PreviewRequest & { language: Language }) =>
    previewOf(request, createTranslator(language)),
  seal: ({ label, data }: { label: string; data: unknown }) => seal(label, data),
  unseal: ({ label, text }: { label: string; text: string }) => unseal<unknown>(label, text),
};

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export async function perform<Name extends TaskName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<ResultOf<Name>> {
  return (await TASKS[name](request as never)) as ResultOf<Name>;
}
