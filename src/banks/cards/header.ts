// Finds the row that names a term list's two columns, which must be neither asked nor offered.
import { shareOf, type Row } from '../sheets/rows.js';

export interface Header {
  /** Its place among the rows. */
  at: number;
  /** It says which side is asked, or names both sides, or only looks unlike the rest. */
  evidence: 'sides' | 'names' | 'looks';
  /** The definitions come first. */
  isReversed?: boolean;
}

const ROWS_ABOVE_HEADER = 10;
const ROWS_COMPARED = 50;
const PROMPT_HEADER = /^(questions?|terms?|preguntas?)$/i;
const ANSWER_HEADER = /^(answers?|definitions?|meanings?|translations?|respuestas?)$/i;

/** Words that head the columns of lists, in the languages that schools most often teach. */
const HEADINGS = new Set(
  `word phrase vocabulary vocab keyword concept description explanation synonym antonym opposite
  front back source target country state capital city element symbol formula name event date year
  author title verb noun adjective infinitive singular plural present past abbreviation acronym
  command function character kanji kana hiragana katakana romaji hanzi pinyin reading number value
  palabra término concepto definición significado traducción país símbolo elemento fecha año
  mot terme définition traduction réponse pays capitale frage antwort wort begriff bedeutung
  übersetzung vokabel land hauptstadt domanda risposta parola termine definizione traduzione
  pergunta resposta palavra termo definição tradução vraag antwoord woord vertaling betekenis
  fråga svar pytanie odpowiedź soru cevap вопрос ответ слово перевод термин определение
  問題 答え 単語 意味 问题 答案 单词 질문 단어 뜻 سؤال جواب السؤال الجواب`.split(/\s+/),
);
const LANGUAGES =
  'en es fr de it pt nl sv da no fi pl cs hu ro ru uk el tr ar he fa hi ur bn zh ja ko vi th id la ca eu gl cy ga sw'.split(
    ' ',
  );

let languageNames: Set<string> | undefined;

/** A language goes by its code, its own name, or its name in a widely taught language. */
function isLanguage(text: string): boolean {
  if (!languageNames) {
    const nameIn = (tag: string) => new Intl.DisplayNames(tag, { type: 'language' });
    const namers = LANGUAGES.slice(0, 7).map(nameIn);
    const names = LANGUAGES.flatMap((tag) => [
      tag,
      ...[...namers, nameIn(tag)].map((namer) => namer.of(tag)!.toLowerCase()),
    ]);
    languageNames = new Set([...names, 'mandarin', 'castellano', 'farsi']);
  }
  return languageNames.has(text);
}

/** A heading may have two words, such as “French word”. */
function isHeading(cell: string): boolean {
  const words = cell.toLowerCase().split(/[ _]/, 3);
  const isKnown = (word: string) =>
    HEADINGS.has(word.replace(/s$/, '')) ||
    HEADINGS.has(word) ||
    PROMPT_HEADER.test(word) ||
    ANSWER_HEADER.test(word) ||
    isLanguage(word);
  return words.length < 3 && words.every(isKnown);
}

export const isWhole = (row?: Row) => !!(row?.cells[0] && row.cells[1]);

/** It heads a block of rows, so that a card about the word “answer” is still a card. */
const headerNamingASide = (rows: Row[]) =>
  rows.slice(0, ROWS_ABOVE_HEADER + 1).findIndex((row, at) => {
    const isApart =
      rows[at - 1]?.number !== row.number - 1 && rows[at + 1]?.number === row.number + 1;
    const isNamed = row.cells.some((side) => PROMPT_HEADER.test(side) || ANSWER_HEADER.test(side));
    return isNamed && isWhole(row) && (isApart || !rows.slice(0, at).some(isWhole));
  });

/** Two capitalised words stand out over a list in small letters, or over a column of numbers. */
function standsOut({ cells }: Row, others: Row[]): boolean {
  const isCapitalised = (text: string) => /^\p{Lu}[\p{L}_]{1,20}( [\p{L}\d]{1,20})?$/u.test(text);
  const mostly = (side: number, pattern: RegExp) =>
    shareOf(others, (row) => pattern.test(row.cells[side]!)) >= 0.9;
  const isOverNumbers = (side: number) =>
    mostly(side, /^[-+]?\d/) && /^\p{L}+$/u.test(cells[side]!);
  const isOverSmallLetters = [0, 1].every((side) => mostly(side, /^\P{Lu}/u));
  return (
    others.length >= 3 &&
    (isOverNumbers(0) ||
      isOverNumbers(1) ||
      (cells.every(isCapitalised) && (isOverSmallLetters || cells.some(isHeading))))
  );
}

export function findHeader(rows: Row[]): Header | undefined {
  const named = headerNamingASide(rows);
  if (named >= 0) {
    const [left = '', right = ''] = rows[named]!.cells;
    const isReversed = !PROMPT_HEADER.test(left) && !ANSWER_HEADER.test(right);
    return { at: named, evidence: 'sides', isReversed };
  }
  const [first, ...others] = rows.slice(0, ROWS_COMPARED).filter(isWhole);
  if (!first || !others.length) return undefined;
  const at = rows.indexOf(first);
  // In a list of languages, or of words such as “country”, the first is a card like the others.
  const isTypical = shareOf(others, ({ cells }) => cells.some(isHeading)) >= 0.3;
  if (isTypical) return undefined;
  if (first.cells.every(isHeading)) {
    // In small letters, “palabra, word” may as well be the first card.
    const isPlain = first.cells.every((cell) => !/^\p{Ll}/u.test(cell) || isLanguage(cell));
    return { at, evidence: isPlain ? 'names' : 'looks' };
  }
  return standsOut(first, others) ? { at, evidence: 'looks' } : undefined;
}
