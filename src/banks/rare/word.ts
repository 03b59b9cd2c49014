// Reads a Word file, which may hold a typed quiz, a table of questions, or a list of terms.
import { quote } from '../../engine/settings.js';
import * as terms from '../cards/terms.js';
import type { Collector } from '../collector.js';
import type { ColumnChoice } from '../column-choice.js';
import { refusal } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import * as delimited from '../sheets/delimited.js';
import { parseQuiz } from '../typed/parse.js';
import { asTyped } from '../typed/prose.js';
import { readQuiz } from '../typed/quiz.js';
import { EMBED_MARK, SPACING, type Source } from '../typed/source.js';
import { join, type Styled } from '../typed/styled.js';
import { surenessOf } from '../typed/sureness.js';
import type { Files } from '../zip.js';
import { readDocument, type WordDocument } from './word-body.js';
import { WORD } from './word-wording.js';

const asCell = (text: string) => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

function quizClaim(source: Source): Claim[] {
  const quiz = parseQuiz(source);
  const sureness = surenessOf(quiz.entries);
  return sureness ? [{ sureness, read: (collector) => readQuiz(source, quiz, collector) }] : [];
}

/** Offers rows to the readers of text. Those cannot show a picture, so a row that has one is left out. */
function textClaims(rows: Styled[][], { embeds }: Source, columns?: ColumnChoice): Claim[] {
  const leftOut: string[] = [];
  const lines = rows.map((cells) => {
    const texts = cells.map((cell) => asTyped(cell, embeds));
    const marks = [...join(cells).text.matchAll(EMBED_MARK)];
    // Outside a table, a sign within an equation could be taken to part a term from its definition.
    if (marks.every(([, index]) => cells.length > 1 && embeds[Number(index)]!.prose))
      return texts.length > 1 ? texts.map(asCell).join('\t') : texts.join('');
    leftOut.push(texts.join(' ').trim());
    return '';
  });
  const claims = [delimited, terms].flatMap(
    (reader) => reader.claim(lines.join('\n'), columns) ?? [],
  );
  return claims.map(({ sureness, read }) => ({
    sureness,
    read(collector) {
      for (const text of leftOut) collector.warn(WORD.rowLeftOut.with({ text: quote(text) }));
      return read(collector);
    },
  }));
}

/** Gives the rows of all the tables that are as wide as the longest. A repeated header is given once. */
function mainRows(tables: WordDocument['tables']): Styled[][] {
  const longest = tables.reduce((most, rows) => (rows.length > most.length ? rows : most), []);
  const alike = tables.filter((rows) => rows[0] && rows[0].length === longest[0]?.length);
  const headers = alike.map(([header]) => join(header!, '\t').text);
  return alike.flatMap((rows, at) => (at && headers[at] === headers[0] ? rows.slice(1) : rows));
}

function readWord(files: Files, collector: Collector, columns?: ColumnChoice): string {
  const { source, tables } = readDocument(files);
  const rows = mainRows(tables);
  const paragraphs = source.lines.flatMap((line) =>
    line.spacing >= SPACING.blank ? [[], [line]] : [[line]],
  );
  const cellCount = rows.reduce((sum, cells) => sum + cells.length, 0);
  // A small table in a long document is something for its questions to ask about.
  const isMostlyTable = rows.length > 1 && 2 * cellCount >= source.lines.length;
  const claims = [
    ...(columns ? [] : quizClaim(source)),
    ...textClaims(isMostlyTable ? rows : paragraphs, source, columns),
  ];
  const [surest] = claims.sort((a, b) => b.sureness - a.sureness);
  if (!surest || (surest.sureness <= SURENESS.lastResort && !isMostlyTable))
    throw refusal(WORD.noQuestions);
  surest.read(collector);
  return 'word';
}

export const claim = (files: Files, columns?: ColumnChoice): Claim => ({
  sureness: SURENESS.certain,
  read: (collector) => readWord(files, collector, columns),
});
