// Every separator but the tab has a use in prose or in code too. This tells which use it has here.
import { shareOf, type Row } from '../sheets/rows.js';
import { pairsIn } from './evidence.js';

const MOST_WORDS_IN_A_TERM = 6;
const ASKS = /[?？]$|___/;
const ENDS_CLAUSE = /[.!?,]$/;

/** A line with any of these is probably a program's, or is Markdown about one. */
const CODE = [
  /^(import|export|declare|from|def|const|let|var|return|function|public) \w*[ ({*].*[=("'{]/,
  /^from \S+ import |^import \w+$|\s# \S/,
  /^(\/\/|\/\*|#include|#!)/,
  /^[{}\]]|\s[{}],?;?$|\{[\w-]+: ?[^{}]*\}/,
  /[=(].*[)'"\]];$/,
  /^"[^"]+":|^'[^']+':|^([a-z]+ )?\w+(\(.*\))?\??: \S+;$/,
  /^[\w.]+ ?= ?(["'[]|[\w.]{3,}\()/,
  /\]\(https?:/,
];
/** A setting's name, such as `max_size` or `server.port`. */
const IDENTIFIER = /^[$@]?[a-z][a-z\d]*([_.][a-z][a-z\d]+)+$/i;

export const isCode = (lines: string[]) =>
  shareOf(lines, (line) => CODE.some((pattern) => pattern.test(line))) >= 0.3;

/** `rows` were cut from `lines` at the sign. */
export function isMeantAsSeparator(sign: string, lines: string[], rows: Row[]): boolean {
  if (isCode(lines)) return false;
  const pairs = pairsIn(rows);
  const having = lines.filter((line) => line.includes(sign));
  // A list may have a title.
  const isEverywhere = having.length >= 0.9 * (lines.length > 3 ? lines.length - 1 : lines.length);
  const once = shareOf(having, (line) => line.split(sign).length === 2);
  const short = shareOf(
    pairs,
    ([term]) => term.split(' ').length <= MOST_WORDS_IN_A_TERM || ASKS.test(term),
  );
  const clauses = shareOf(pairs, ([term, rest]) => ENDS_CLAUSE.test(rest) && !/[.!?]$/.test(term));

  if (/^[,;]$/.test(sign)) {
    // A program that writes a list puts no space after its separator, and a sentence does.
    const isTight =
      shareOf(having, (line) =>
        line
          .split(sign)
          .slice(1)
          .some((part) => /^\S/.test(part)),
      ) > 0.4;
    const asks = shareOf(pairs, ([term]) => ASKS.test(term)) >= 0.6;
    return isTight || asks || (isEverywhere && short >= 0.8 && (sign === ';' || clauses < 0.5));
  }
  // Within a sentence these join words.
  if (/^([-/&+@]|_+)$/.test(sign))
    return sign !== '@' && isEverywhere && short >= 0.9 && once >= 0.7 && clauses < 0.5;
  if (/^[:=]$/.test(sign)) {
    const isSettings =
      shareOf(
        pairs,
        ([term, value]) => IDENTIFIER.test(term) || /^(true|false|null)$|,$/.test(value),
      ) >= 0.5 || shareOf(lines, (line) => /^(\S+:|\[\S+\])$/.test(line)) >= 0.15;
    if (isSettings) return false;
  }
  return short >= 0.7 || (once >= 0.9 && isEverywhere);
}
