import { html } from 'lit';
import type { Reading } from '../../banks/index.js';
import { isPacked, unpackBank } from '../../banks/packed.js';
import { toBase64 } from '../../engine/base64.js';
import { GameError } from '../../engine/errors.js';
import { hasTex } from '../../engine/questions/prose.js';
import type { Bank } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { store, unstore } from '../../ui/browser/storage.js';
import { PICTURES } from '../../ui/question/pictures.js';
import { loadTex } from '../../ui/question/readable.js';
import { loadCode } from '../game-loader.js';
import { REPORT } from './report-wording.js';
import type { BankSource } from './source.js';

export interface LoadedBank {
  bank: Bank;
  report: unknown;
  /** The skipped questions in brief, for when there is no set-up screen to show the report on. */
  warning?: string;
  /** Says that a picked file will not be there after a reload. */
  caution?: string;
}

type Read = Pick<Reading, 'questions' | 'skipped' | 'pictures'>;

const LISTED = { inReport: 200, inMessage: 3 };
const MOST_BYTES_KEPT = 1_000_000;

function skipsIn({ skipped }: Read, most: number, t: Translator): string[] {
  const count = skipped.length - most;
  return [
    ...skipped.slice(0, most).map((skip) => t(REPORT.item, { ...skip })),
    ...(count > 0 ? [t(REPORT.more, { count })] : []),
  ];
}

/** A packed bank needs none of the readers, which are most of a bank's weight. */
async function read(source: BankSource, t: Translator): Promise<Read> {
  if (!('data' in source) || !isPacked(source.data))
    return (await loadCode(import('./read.js'))).read(source, t);
  const { questions, pictures } = unpackBank(source.data);
  return { questions, skipped: [], pictures: new Map(Object.entries(pictures)) };
}

/** Says whether a reload will find the file. */
async function remember({ file, key }: { file: File; key?: string }): Promise<boolean> {
  if (!key) return true;
  unstore(key);
  return (
    file.size < MOST_BYTES_KEPT && store(key, toBase64(new Uint8Array(await file.arrayBuffer())))
  );
}

export async function loadBank(source: BankSource, t: Translator): Promise<LoadedBank> {
  const reading = await read(source, t);
  const { questions, skipped, pictures } = reading;
  const briefly = skipsIn(reading, LISTED.inMessage, t).join(' ');
  if (!questions.length) throw new GameError('bad-questions', `${t(REPORT.none)} ${briefly}`);
  for (const [name, picture] of pictures) PICTURES.set(name, picture);
  // The TeX renderer is fetched now, so that it costs no question its time.
  if (hasTex(questions)) await loadCode(loadTex());

  const summary = t(REPORT.summary, {
    read: questions.length,
    skipped: skipped.length,
  });
  const report = html`<details class="report">
    <summary>${summary}</summary>
    ${skipsIn(reading, LISTED.inReport, t).map((skip) => html`<p>${skip}</p>`)}
  </details>`;
  const caution = 'file' in source && !(await remember(source)) ? t(REPORT.notKept) : undefined;
  if (skipped.length)
    return { bank: questions, caution, report, warning: `${summary}. ${briefly}` };
  return {
    bank: questions,
    caution,
    report: html`<p class="report soft" role="status">${summary}</p>`,
  };
}
