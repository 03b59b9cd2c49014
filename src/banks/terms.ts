import { Random } from '../engine/random.js';
import type { Collector } from './collector.js';
import { skip } from './limits.js';
import { plain } from './rich-text.js';
import { rightAndWrong } from './sheets/answers.js';
import type { Row } from './sheets/columns.js';
import { csvRows, DELIMITERS } from './sheets/csv.js';

interface Card {
  number: number;
  sides: string[];
}

const WRONG_CHOICES = 3;
const SAMPLE = 300;
/** A tab, a dash between spaces, or any other run of signs. */
const SEPARATOR = /\t| [-–—] |[^\p{L}\p{M}\p{N}\s'’"“”().?!]+/gu;

const ASKS = /^(questions?|terms?|preguntas?)$/i;
const TELLS = /^(answers?|definitions?|meanings?|translations?|respuestas?)$/i;
const ROWS_ABOVE_HEADER = 10;

const isWhole = (card?: Card) => !!(card?.sides[0] && card.sides[1]);

/**
 * Such as “Country, Answer”, which names too few columns to be read as a table's. It heads a block
 * of rows, so that a card about the word “answer” is still a card.
 */
const headerIn = (cards: Card[]) =>
  cards.slice(0, ROWS_ABOVE_HEADER + 1).find((card, at) => {
    const [above, below] = [cards[at - 1], cards[at + 1]];
    const isApart = above?.number !== card.number - 1 && below?.number === card.number + 1;
    const isNamed = card.sides.some((side) => ASKS.test(side) || TELLS.test(side));
    return isNamed && isWhole(card) && (isApart || !cards.slice(0, at).some(isWhole));
  });

/** The wrong choices are other terms' definitions. */
export function readCards(
  cards: Card[],
  unit: 'line' | 'row',
  separator: string,
  into: Collector,
  { mayHaveHeader = true } = {},
): void {
  into.expect(cards.length);
  const header = mayHaveHeader ? headerIn(cards) : undefined;
  const { number: headerRow = -1, sides: [left = '', right = ''] = [] } = header ?? {};
  if (header && !ASKS.test(left) && !TELLS.test(right))
    for (const { sides } of cards) sides.reverse();
  const sound = cards.filter((card) => card.number > headerRow && isWhole(card));
  const random = Random.seeded('terms', 'choices');
  const wrongsFor = (term: string, definition: string) => {
    const wrongs = new Set<string>();
    for (let tries = 0; tries < 60 && wrongs.size < WRONG_CHOICES; tries++) {
      const [otherTerm, other] = random.pick(sound).sides;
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
    into.add(
      unit,
      number,
      () => {
        if (number <= headerRow) skip('header');
        if (!term || !definition)
          skip(separator ? 'noSeparator' : term ? 'noAnswer' : 'noPrompt', { separator });
        return {
          prompt: plain(term),
          key: wrongs.length ? rightAndWrong([definition], wrongs) : skip('noOthers'),
        };
      },
      () => ({ prompt: term, answers: [{ text: definition, isRight: true }] }),
    );
  }
}

/** The sign that most records have; of equals, the one that most have just once, then the oddest. */
function separatorOf(records: string[]): string | undefined {
  const sample = records
    .slice(0, SAMPLE)
    .map((record) => record.slice(0, 1000).match(SEPARATOR) ?? ([] as string[]));
  const worth = (sign: string) => {
    const counts = sample
      .map((signs) => signs.filter((each) => each === sign).length)
      .filter(Boolean);
    const [share, once] = [
      counts.length / sample.length,
      counts.filter((count) => count === 1).length / sample.length,
    ];
    return share < 0.6
      ? 0
      : share + once / 10 + (sign === '\t' ? 1 : Math.min(sign.length, 3) / 100);
  };
  const signs = [...new Set(sample.flat())]
    .slice(0, 100)
    .map((sign) => [sign, worth(sign)] as const);
  return signs.filter(([, value]) => value).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Quizlet can also put any sign between cards, and leave them all on one line. */
function recordsOnOneLine(line: string): string[] {
  const signs = line.slice(0, 20_000).match(SEPARATOR) ?? ([] as string[]);
  const splits = [...new Set(signs)]
    .slice(0, 20)
    .map((sign) => line.split(sign).filter((record) => record.trim()));
  const isEven = (records: string[]) => {
    const separator = records.length > 1 && separatorOf(records);
    return separator && records.every((record) => record.includes(separator));
  };
  return splits.filter(isEven).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Cards with blank lines between them, whose sides may then run over several lines. */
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

/** False if the text is no list of terms. */
export function readTerms(text: string, into: Collector): boolean {
  const lines = text.trim().includes('\n') ? text.split('\n') : recordsOnOneLine(text.trim());
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const separator = filled.length > 1 && (separatorOf(filled) ?? (paragraphs(lines, '\t') && '\t'));
  if (!separator) return false;

  const isCsv = DELIMITERS.includes(separator);
  const rows =
    paragraphs(lines, separator) ??
    (isCsv
      ? csvRows(lines.join('\n'), separator)
      : lines.flatMap((line, at) =>
          line.trim() ? { number: at + 1, cells: line.split(separator) } : [],
        ));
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
  readCards(cards, 'line', separator === '\t' ? 'a tab' : separator.trim(), into);
  return true;
}
