// Tells what format a question file is in, and passes it to that format's reader. Each `read…`
// function here gives the name of the format that it found.
import { toBase64 } from '../engine/base64.js';
import type { Bank } from '../engine/questions/question.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { isAiken, readAiken } from './aiken.js';
import { Collector, type Remains } from './collector.js';
import { decode, tidyText } from './decode.js';
import { readJson } from './json.js';
import { LIMITS, refusal, tooLarge } from './limits.js';
import { isGift } from './moodle/gift-entries.js';
import { readGift } from './moodle/gift.js';
import { readMoodleXml } from './moodle/xml.js';
import { banksIn, readQti1 } from './qti/qti-1.js';
import { readQti2 } from './qti/qti-2.js';
import { findLayout } from './sheets/columns.js';
import { csvRows, DELIMITERS } from './sheets/csv.js';
import { readTable } from './sheets/table.js';
import { xlsxSheets } from './sheets/xlsx.js';
import { readCards, readTerms } from './terms.js';
import { childrenOf, findAll, parseTree, type Node } from './tree.js';
import { unzip, type Files } from './zip.js';

/** How much of a text is searched for a table's header. */
const HEADER_SAMPLE = { characters: 100_000, rows: 50 };

/** All that came of reading one file. */
export interface Reading {
  format: string;
  questions: Bank;
  skipped: { where: string; reason: string }[];
  /** There is one of these for each skipped question, in the same order. */
  remains: Remains[];
  /** Data addresses, by the names that the questions use. */
  pictures: Map<string, string>;
}

export const isWebPage = (text: string) =>
  /^\s*(<\?xml[^>]*>\s*|<!--[^]{0,500}?-->\s*){0,5}<(!doctype html|html|head|body|meta|script|form)\b/i.test(
    text,
  );

function readXml(root: Node, collector: Collector, banks = banksIn([root])): string | undefined {
  const has = (name: string) => findAll(root, name).length > 0;
  if (has('assessmentitem')) {
    readQti2(root, collector);
    return 'qti-2.1';
  }
  if (has('questestinterop') || childrenOf(root, 'item').length) {
    readQti1(root, collector, banks);
    return 'qti-1.2';
  }
  if (childrenOf(root, 'quiz', 'question').length && has('question')) {
    readMoodleXml(root, collector);
    return 'moodle-xml';
  }
  return undefined;
}

function readWorkbook(files: Files, collector: Collector): string {
  const sheets = xlsxSheets(files).filter(({ rows }) => rows.length);
  const tables = sheets.flatMap((sheet) => {
    const layout = findLayout(sheet.rows);
    return layout ? { ...sheet, layout } : [];
  });
  for (const { name, rows, layout } of tables) {
    collector.file = sheets.length > 1 ? name : '';
    readTable(rows, layout, collector);
  }
  if (tables[0]) return tables[0].layout.name;
  const cards = sheets[0]?.rows.map(({ number, cells }) => ({
    number,
    sides: cells.filter(Boolean),
  }));
  if (!cards || cards.some(({ sides }) => sides.length > 2)) throw refusal('noHeader');
  readCards(cards, 'row', '', collector);
  return 'terms';
}

function readPackage(files: Files, collector: Collector): string {
  const names = [...files.keys()].sort();
  collector.rich.findFile = (path) => {
    const ending = `/${path.replace(/^\$IMS[-_\w]*\$\/?|^(\.\.?\/)+/, '')}`;
    const name = names.find((each) => `/${each}`.endsWith(ending));
    return name && toBase64(files.get(name)!).replaceAll('-', '+').replaceAll('_', '/');
  };
  // A course export has each quiz twice, and the copy in Canvas's own form is the whole one.
  const isCopy = (name: string) => files.has(`non_cc_assessments/${name.split('/')[0]}.xml.qti`);
  const trees = names
    .filter((name) => /\.(xml|qti|dat)$/i.test(name) && !/imsmanifest/i.test(name) && !isCopy(name))
    .map((name) => [name, parseTree(tidyText(decode(files.get(name)!)), true)] as const);
  const banks = banksIn(trees.map(([, root]) => root));
  const formats = trees.map(([name, root]) => {
    collector.file = name;
    return readXml(root, collector, banks);
  });
  const format = formats.find(Boolean);
  if (!format) throw refusal('nothingInZip');
  return format;
}

/** Text copied from a chat or a wiki comes wrapped as code. Its lines keep their numbers. */
function unfenced(text: string): string {
  const body = text.trimEnd();
  return /^\s*```\w*\n/.test(body) && body.endsWith('\n```')
    ? body.slice(0, -3).replace(/```\w*/, '')
    : text;
}

function readText(given: string, collector: Collector): string {
  const text = unfenced(tidyText(given));
  const start = text.trimStart();
  if (!start) throw refusal('empty');
  if (/\0|^%PDF|^\{\\rtf/.test(text)) throw refusal('binary');
  if (isWebPage(start)) throw refusal('webPage');
  if (/^<(\?xml|!|(\w+:)?(quiz|quest|assessment|item))/i.test(start)) {
    const format = readXml(parseTree(text, true), collector);
    if (!format) throw refusal('otherXml');
    return format;
  }
  if (/^(\{\s*["}]|\[\s*[{\]])/.test(start)) {
    let data;
    try {
      data = JSON.parse(start);
    } catch (error) {
      throw refusal('badJson', { reason: (error as Error).message });
    }
    readJson(data, collector);
    return 'json';
  }
  for (const delimiter of DELIMITERS) {
    const sample = text.slice(0, HEADER_SAMPLE.characters);
    const layout = findLayout(csvRows(sample, delimiter, HEADER_SAMPLE.rows));
    if (layout) {
      readTable(csvRows(text, delimiter), layout, collector, delimiter);
      return layout.name;
    }
  }
  if (isAiken(text)) {
    readAiken(text, collector);
    return 'aiken';
  }
  if (isGift(text)) {
    readGift(text, collector);
    return 'gift';
  }
  if (readTerms(text, collector)) return 'terms';
  throw refusal('noHeader');
}

/** Office files from before 2007 start so, and so do later ones that have a password. */
const isOldOfficeFile = (bytes: Uint8Array) =>
  bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;

/** A zip starts with `PK` and then a control character, which no text does. */
const isZip = ([first, second, third = 0]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third <= 7;

function readBytes(bytes: Uint8Array, collector: Collector): string {
  if (isOldOfficeFile(bytes)) throw refusal('oldExcel');
  if (!isZip(bytes)) return readText(decode(bytes), collector);
  const files = unzip(bytes);
  return files.has('xl/workbook.xml')
    ? readWorkbook(files, collector)
    : readPackage(files, collector);
}

function readAny(source: unknown, collector: Collector): string {
  const content = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
    readJson(content, collector);
    return 'json';
  }
  if (content.length > LIMITS.bytes) throw tooLarge();
  return typeof content === 'string' ? readText(content, collector) : readBytes(content, collector);
}

/**
 * Reads a file's bytes or text, or data in the JSON form, telling the format from the content.
 * Throws a `bad-questions` error only when nothing can be read. `base` is the file's own address.
 * The reasons for skips, and words such as True and False, are in the language of `t`.
 */
export function readBank(source: unknown, base?: string, t: Translator = ENGLISH): Reading {
  const collector = new Collector(t, base);
  const format = readAny(source, collector);
  const { questions, skipped, remains, rich } = collector;
  if (!questions.length && !skipped.length) throw refusal('empty');
  return { format, questions, skipped, remains, pictures: rich.pictures };
}
