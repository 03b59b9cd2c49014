import { html } from 'lit';
import type { Remark } from '../../banks/collector.js';
import type { Reading } from '../../banks/index.js';
import { isPacked, unpackBank } from '../../banks/packed.js';
import { toBase64 } from '../../engine/base64.js';
import { copy } from '../../engine/copy.js';
import { GameError } from '../../engine/errors.js';
import type { Phrase } from '../../engine/phrase.js';
import { detachPictures } from '../../engine/questions/carried-pictures.js';
import { countQuestions } from '../../engine/questions/count.js';
import { hasDiagram, hasTex } from '../../engine/questions/prose.js';
import { isBank, type Bank } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { store, unstore } from '../../ui/browser/storage.js';
import { loadDealer, loadDiagrams, loadOwnMarking } from '../../ui/question/extras.js';
import { PICTURES } from '../../ui/question/pictures.js';
import { loadTex } from '../../ui/question/readable.js';
import { loadCode } from '../game-loader.js';
import { REPORT, WARNINGS } from './report-wording.js';
import type { BankSource } from './source.js';

export interface LoadedBank {
  bank: Bank;
  report: unknown;
  /** The skipped questions in brief, for when there is no set-up screen to show the report on. */
  warning?: string;
  /** Says that a picked file will not be there after a reload. */
  caution?: string;
}

type Read = Pick<Reading, 'questions' | 'skipped' | 'warnings' | 'pictures'>;

const LISTED = { inReport: 200, inMessage: 3 };
const MOST_COUNTED = 1000;
const MOST_BYTES_KEPT = 1_000_000;

function linesOf(remarks: Remark[], item: Phrase, most: number, t: Translator): string[] {
  const count = remarks.length - most;
  return [
    ...remarks.slice(0, most).map(({ where, reason }) => t(item, { where, reason })),
    ...(count > 0 ? [t(REPORT.more, { count })] : []),
  ];
}

/** A bank that has been read before needs none of the readers, which are most of a bank's weight. */
async function read(source: BankSource, t: Translator): Promise<Read> {
  const data = 'data' in source ? source.data : undefined;
  // It is copied, as the page may go on to change its own list.
  if (isBank(data)) return { ...detachPictures(copy(data)), skipped: [], warnings: [] };
  if (!isPacked(data)) return (await loadCode(import('./read.js'))).read(source, t);
  const { questions, pictures } = unpackBank(data);
  return { questions, skipped: [], warnings: [], pictures: new Map(Object.entries(pictures)) };
}

/** Says whether a reload will find the file. */
async function remember({ file, key }: { file: File; key?: string }): Promise<boolean> {
  if (!key) return true;
  unstore(key);
  return (
    file.size < MOST_BYTES_KEPT && store(key, toBase64(new Uint8Array(await file.arrayBuffer())))
  );
}

/** They are fetched with the bank, so that they cost no question its time. */
const loadExtrasFor = (bank: Bank) =>
  Promise.all([
    hasTex(bank) && loadTex(),
    hasDiagram(bank) && loadDiagrams(),
    bank.some(({ template }) => template) && loadDealer(),
  ]);

function summaryOf({ questions, skipped }: Read, t: Translator): string {
  const summary = t(REPORT.summary, { read: questions.length, skipped: skipped.length });
  const count = countQuestions(questions);
  if (count === questions.length) return summary;
  return count > MOST_COUNTED
    ? t(REPORT.countless, { summary, count: MOST_COUNTED })
    : t(REPORT.counted, { summary, count });
}

function drawReport(summary: string, lines: string[]) {
  if (!lines.length) return html`<p class="report soft" role="status">${summary}</p>`;
  return html`<details class="report">
    <summary>${summary}</summary>
    ${lines.map((line) => html`<p>${line}</p>`)}
  </details>`;
}

export async function loadBank(source: BankSource, t: Translator): Promise<LoadedBank> {
  const [reading] = await Promise.all([read(source, t), loadCode(loadOwnMarking())]);
  const { questions, skipped, warnings, pictures } = reading;
  const briefly = linesOf(skipped, REPORT.item, LISTED.inMessage, t).join(' ');
  if (!questions.length) throw new GameError('bad-questions', `${t(REPORT.none)} ${briefly}`);
  for (const [name, picture] of pictures) PICTURES.set(name, picture);
  await loadCode(loadExtrasFor(questions));

  const summary = summaryOf(reading, t);
  const count = warnings.length;
  const fullSummary = count ? t(WARNINGS.summary, { summary, count }) : summary;
  const skipLines = linesOf(skipped, REPORT.item, LISTED.inReport, t);
  const warningLines = linesOf(warnings, WARNINGS.item, LISTED.inReport, t);
  // A game may have no set-up screen, and warnings are for the page's author and not for pupils.
  if (count) console.warn([`Chalkplay: ${fullSummary}`, ...warningLines].join('\n'));
  return {
    bank: questions,
    report: drawReport(fullSummary, [...skipLines, ...warningLines]),
    warning: skipped.length ? `${summary}. ${briefly}` : undefined,
    caution: 'file' in source && !(await remember(source)) ? t(REPORT.notKept) : undefined,
  };
}
