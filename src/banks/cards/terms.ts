// Reads lists of terms and definitions, such as Quizlet exports. Each pair is a card, and becomes a
// multiple-choice question.
import { SURENESS, type Claim } from '../reader.js';
import { refusal } from '../limits.js';
import type { Phrase } from '../../engine/phrase.js';
import { Random } from '../../engine/random.js';
import type { Collector } from '../collector.js';
import { plainProse } from '../rich-text.js';
import { rightAndWrongKey } from '../sheets/answers.js';
import type { Row } from '../sheets/columns.js';
import { csvRows, DELIMITERS } from '../sheets/csv.js';
import { skip } from '../skips.js';
import { WORDS } from '../wording.js';

interface Card {
  number: number;
  sides: string[];
}

const WRONG_CHOICES = 3;
const MOST_DRAWS = 60;
/** Guessing a separator looks at only so much, which keeps it quick for any file. */
const SAMPLE = { records: 300, recordLength: 1000, signs: 100 };
const ONE_LINE_SAMPLE = { length: 20_000, signs: 20 };
/** A separator must be in at least this share of the records. */
const LEAST_SHARE = 0.6;
/** A tab, a dash between spaces, or any other run of signs. */
const SEPARATOR = /\t| [-–—] |[^\p{L}\p{M}\p{N}\s'’"“”().?!]+/gu;

const PROMPT_HEADER = /^(questions?|terms?|preguntas?)$/i;
const ANSWER_HEADER = /^(answers?|definitions?|meanings?|translations?|respuestas?)$/i;
const ROWS_ABOVE_HEADER = 10;

const isWhole = (card?: Card) => !!(card?.sides[0] && card.sides[1]);

/**
 * Finds a header such as “Country, Answer”, which names too few columns to be read as a table's. It heads a block
 * of rows, so that a card about the word “answer” is still a card.
 */
const headerIn = (cards: Card[]) =>
  cards.slice(0, ROWS_ABOVE_HEADER + 1).find((card, at) => {
    const above = cards[at - 1];
    const below = cards[at + 1];
    const isApart = above?.number !== card.number - 1 && below?.number === card.number + 1;
    const isNamed = card.sides.some((side) => PROMPT_HEADER.test(side) || ANSWER_HEADER.test(side));
    return isNamed && isWhole(card) && (isApart || !cards.slice(0, at).some(isWhole));
  });

/** Makes a question of each card. Its wrong choices are other terms' definitions. */
export function readCards(
  cards: Card[],
  unit: 'line' | 'row',
  separator: Phrase | string,
  collector: Collector,
  { mayHaveHeader = true } = {},
): void {
  collector.expect(cards.length);
  const header = mayHaveHeader ? headerIn(cards) : undefined;
  const { number: headerRow = -1, sides: [left = '', right = ''] = [] } = header ?? {};
  if (header && !PROMPT_HEADER.test(left) && !ANSWER_HEADER.test(right))
    for (const { sides } of cards) sides.reverse();
  const usable = cards.filter((card) => card.number > headerRow && isWhole(card));
  const random = Random.seeded('terms', 'choices');
  const wrongsFor = (term: string, definition: string) => {
    const wrongs = new Set<string>();
    for (let tries = 0; tries < MOST_DRAWS && wrongs.size < WRONG_CHOICES; tries++) {
      const [otherTerm, other] = random.pick(usable).sides;
      if (otherTerm !== term && other!.toLowerCase() !== definition.toLowerCase())
        wrongs.add(other!);
    }
    return [...wrongs];
  };
  for (const {
    number,
    sides: [term = '', definition = ''],
  } of cards) {
    // They are drawn once, as a skipped card is read twice.
    const wrongs = number > headerRow && term && definition ? wrongsFor(term, definition) : [];
    collector.add(
      unit,
      number,
      () => {
        if (number <= headerRow) skip('header');
        if (separator && (!term || !definition)) skip('noSeparator', { separator });
        if (!term) skip('noPrompt');
        if (!definition) skip('noAnswer');
        return {
          prompt: plainProse(term),
          key: wrongs.length ? rightAndWrongKey([definition], wrongs) : skip('noOthers'),
        };
      },
      () => ({ prompt: term, answers: [{ text: definition, isRight: true }] }),
    );
  }
}

/** Picks the sign that most records have. Ties go to the one that most have just once, then the oddest. */
function separatorOf(records: string[]): string | undefined {
  const sample = records
    .slice(0, SAMPLE.records)
    .map((record) => record.slice(0, SAMPLE.recordLength).match(SEPARATOR) ?? ([] as string[]));
  const scoreOf = (sign: string) => {
    const counts = sample
      .map((signs) => signs.filter((each) => each === sign).length)
      .filter(Boolean);
    const share = counts.length / sample.length;
    if (share < LEAST_SHARE) return 0;
    const shareWithOne = counts.filter((count) => count === 1).length / sample.length;
    const oddness = sign === '\t' ? 1 : Math.min(sign.length, 3) / 100;
    return share + shareWithOne / 10 + oddness;
  };
  const signs = [...new Set(sample.flat())]
    .slice(0, SAMPLE.signs)
    .map((sign) => [sign, scoreOf(sign)] as const);
  return signs.filter(([, value]) => value).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Quizlet can also put any sign between cards, and leave them all on one line. */
function recordsOnOneLine(line: string): string[] {
  const signs = line.slice(0, ONE_LINE_SAMPLE.length).match(SEPARATOR) ?? ([] as string[]);
  const splits = [...new Set(signs)]
    .slice(0, ONE_LINE_SAMPLE.signs)
    .map((sign) => line.split(sign).filter((record) => record.trim()));
  const isEven = (records: string[]) => {
    const separator = records.length > 1 && separatorOf(records);
    return separator && records.every((record) => record.includes(separator));
  };
  return splits.filter(isEven).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Finds cards with blank lines between them, whose sides may then run over several lines. */
function paragraphs(lines: string[], separator: string): Row[] | undefined {
  const found: { number: number; text: string }[] = [];
  lines.forEach((line, at) => {
    if (!line.trim()) return;
    if (lines[at - 1]?.trim()) found.at(-1)!.text += `\n${line}`;
    else found.push({ number: at + 1, text: line });
  });
  const rows = found.map(({ number, text }) => ({ number, cells: text.split(separator) }));
  const isCard = ({ cells }: Row) =>
    cells.length === 2 && !cells[0]!.startsWith('"') && !cells[1]!.startsWith('"');
  return rows.length > 1 && rows.every(isCard) ? rows : undefined;
}

const splitLines = (lines: string[], separator: string): Row[] =>
  lines.flatMap((line, at) =>
    line.trim() ? { number: at + 1, cells: line.split(separator) } : [],
  );

/** Gives false, and reads nothing, if the text is no list of terms. */
export function readTerms(text: string, collector: Collector): boolean {
  const lines = text.trim().includes('\n') ? text.split('\n') : recordsOnOneLine(text.trim());
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const separator = filled.length > 1 && (separatorOf(filled) ?? (paragraphs(lines, '\t') && '\t'));
  if (!separator) return false;

  const isCsv = DELIMITERS.includes(separator);
  const rows =
    paragraphs(lines, separator) ??
    (isCsv ? csvRows(lines.join('\n'), separator) : splitLines(lines, separator));
  const split = rows.map(({ number, cells }) => ({
    number,
    cells: isCsv ? cells.filter(Boolean) : cells,
  }));
  // Three or more columns are a table that has lost its header. A definition seldom holds a tab.
  const isWide = split.filter(({ cells }) => cells.length > 2).length > split.length / 2;
  const isEven = rows.every(({ cells }) => cells.length === rows[0]!.cells.length);
  if (isCsv && isWide && (isEven || separator === '\t')) return false;
  const between = isCsv ? `${separator.trim()} ` : separator;
  const cards = split.map(({ number, cells: [term = '', ...rest] }) => ({
    number,
    sides: [term.trim(), rest.join(between).trim()],
  }));
  readCards(cards, 'line', separator === '\t' ? WORDS.tab : separator.trim(), collector);
  return true;
}

export function claim(text: string): Claim | undefined {
  return {
    sureness: SURENESS.possible,
    read(collector) {
      if (!readTerms(text, collector)) throw refusal('noHeader');
      return 'terms';
    },
  };
}
