// Finds the sign that stands between each term and its definition.
import { DELIMITERS } from '../sheets/csv.js';
import { shareOf, type Row } from '../sheets/rows.js';
import { isOtherText, isTermList, isWideTable } from './evidence.js';
import { isMeantAsSeparator } from './common-signs.js';
import { cutAt, pairsOf } from './pairs.js';

/** Guessing a separator looks at only so much, which keeps it quick for any file. */
const SAMPLE = { lines: 300, lineLength: 1000, signs: 12 };
/** A separator must be in at least this share of the records. */
const LEAST_SHARE = 0.6;
/** A tab, a dash between spaces, or any other run of signs. Underscores between spaces are a gap. */
const SIGNS = /\t| [-–—] |_+(?=\p{L})|[^\p{L}\p{M}\p{N}\s'’"“”().?!_¿¡]+/gu;
/** These belong to markup, wherever they stand. */
const MARKUP = /^(\*\*:?|:\*\*|`.*|[[\]{}<]+|<\/|\\|\]:|:\/\/)$/;

export interface Separation {
  separator: string;
  /** The share of the records that have both a term and a definition. */
  share: number;
}

/** Lists the signs that most lines have, the commonest first. */
export function commonSigns(lines: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of lines)
    for (const sign of new Set(line.match(SIGNS))) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts]
    .filter(([sign]) => !MARKUP.test(sign))
    .sort((a, b) => b[1] - a[1])
    .slice(0, SAMPLE.signs)
    .map(([sign]) => sign);
}

const isTight = ({ cells }: Row) => cells.slice(1).some((cell) => !cell.startsWith(' '));

/** Of signs that are in as many lines, the one that is least at home in a sentence or a sum wins. */
function oddnessOf(sign: string, rows: Row[]): number {
  if (sign === '\t') return 1;
  if (/^[|=]$/.test(sign)) return 0.05;
  if (/^[,;]$/.test(sign) && shareOf(rows, isTight) > 0.9) return 0.04;
  if (sign.startsWith('_')) return 0;
  if (sign.length > 1) return 0.03;
  return /[:;,]/.test(sign) ? 0.02 : 0.01;
}

function candidateOf(separator: string, lines: string[]) {
  const rows = cutAt(separator, lines);
  const pairs = pairsOf(rows, separator);
  const share = shareOf(pairs, ({ cells }) => cells[0] && cells[1]);
  const divided = shareOf(rows, ({ cells }) => cells.length > 1);
  const once = shareOf(rows, ({ cells }) => cells.length === 2);
  // Only a tab is so rare that half of the lines may be the rest of definitions.
  const isCommon = share >= LEAST_SHARE && divided >= (separator === '\t' ? 0.4 : LEAST_SHARE);
  const score = isCommon ? divided + once / 10 + oddnessOf(separator, rows) : 0;
  return { separator, rows, pairs, share, score };
}

/** Gives nothing unless there is good evidence that the lines are a list of terms. */
export function separationOf(all: string[]): Separation | undefined {
  const lines = all.slice(0, SAMPLE.lines);
  const filled = lines.map((line) => line.slice(0, SAMPLE.lineLength).trim()).filter(Boolean);
  if (filled.length < 2 || isOtherText(filled)) return undefined;
  const present = [...DELIMITERS, ':'].filter((sign) => filled.some((line) => line.includes(sign)));
  const [best, ...others] = [...new Set([...present, ...commonSigns(filled)])]
    .map((sign) => candidateOf(sign, lines))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;

  const { separator, pairs, share } = best;
  const isWide = ({ separator, rows }: typeof best) =>
    DELIMITERS.includes(separator) && isWideTable(rows, separator);
  if (isWide(best) || !isTermList(pairs)) return undefined;
  if (separator === '\t') return { separator, share };
  // Each question of a wide table may well have one colon or one sum in it.
  const isRivalled = others.some((other) => isWide(other) && shareOf(other.rows, isTight) > 0.9);
  if (isRivalled || !isMeantAsSeparator(separator, filled, pairs)) return undefined;
  return { separator, share };
}
