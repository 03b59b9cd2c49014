// Marks typed words. How they were typed is forgiven, but a missing accent or another word is not.
import type { TextKey } from '../../question.js';
import { FRACTION_SIGN, RAISED, withPlainDigits } from '../digits.js';
import { replaceAll, type Replacement } from '../replacements.js';
import { withoutTex } from './tex.js';

/** These must run before NFKC, which would make 1½ into 11/2, 2³ into 23, and 90º into 90o. */
const BEFORE_FOLDING: Replacement[] = [
  [FRACTION_SIGN, ' $&'],
  [RAISED, '^$&'],
  [/[º˚]/g, '°'],
  [/´/g, "'"],
];

/** Each gives one spelling to what keyboards type in several ways. */
const KEYBOARD_FORMS: Replacement[] = [
  [/[\p{Cf}ـ]/gu, ''],
  [/[‘’‚‛`ʼ′]/g, "'"],
  [/[“”„«»「」『』]/g, '"'],
  [/[‐-―−]/g, '-'],
  [/[⁄∕]/g, '/'],
  [/×/g, 'x'],
  [/(\d) ?\* ?(?=\d)/g, '$1x'],
  [/→/g, '->'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/œ/g, 'oe'],
  [/Œ/g, 'OE'],
  [/æ/g, 'ae'],
  [/Æ/g, 'AE'],
  [/ș/g, 'ş'],
  [/Ș/g, 'Ş'],
  [/ț/g, 'ţ'],
  [/Ț/g, 'Ţ'],
  [/ی/g, 'ي'],
  [/ک/g, 'ك'],
  // A unit's or an ion's power is often typed on the line, as in m2.
  [/(\p{L})\^/gu, '$1'],
  [/\s+/g, ' '],
];

/** A mark is kept where it may be the answer, as in `!=`, `.5`, `5!` and `dogs'`. */
const END_MARKS: Replacement[] = [
  [/^["¿¡ ]+(?=[\p{L}\p{N}])|^\.{2,} ?(?=\p{L})/u, ''],
  [/([\p{L}\p{M}]{2} ?\d*|[)%]|\P{ASCII})[ ".,;:?!。、،؟।]{1,9}$/u, '$1'],
  [/([\p{L}\p{N}])[ ".,;:?。]{1,9}$/u, '$1'],
  [/^'([^']+)'$|^\(([^()]*\p{L}{2}[^()]*)\)$/u, '$1$2'],
  [/^- ?(?=\p{L}{2})|(\p{Ll}{3})-$/u, '$1'],
];

/** The stops of an abbreviation may be left out, as in USA, or typed as spaces, as in J K Rowling. */
const STOPS: Replacement[][] = [
  [
    [/(^|\P{L})(\p{L})\. (?=\p{L}(?!\p{L}))/gu, '$1$2.'],
    [/(\.\p{L})\. (?=\p{L}(?!\p{L}))/gu, '$1.'],
    [/(\p{Lu}{2})\. (?=\p{Lu}{2}(?!\p{L}))/gu, '$1.'],
    [/(\p{L})\.(?!\p{L}{3})/gu, '$1'],
  ],
  [
    [/(\p{L})\.(?=\p{L}\.)/gu, '$1 '],
    [/(^|\P{L})(\p{L}{1,3})\./gu, '$1$2 '],
  ],
];

const SPACING: Replacement[] = [
  [/ +/g, ' '],
  [/ ?([^\p{L}\p{N}\p{M} *]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]) ?/gu, '$1'],
  [/(\p{L}) (?=\d)/gu, '$1'],
  [/(\d) (?=\p{L})/gu, '$1'],
];

/** In Turkish, I is the capital of the dotless ı. Elsewhere it is the capital of i. */
const inLowerCase = (text: string, smallI: string) =>
  text
    .replaceAll('I', smallI)
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ς', 'σ');

/** Gives the ways in which a text may be read. Two texts match if they are alike in any one way. */
function readingsOf(given: string, exactCase = false): string[] {
  const folded = withPlainDigits(replaceAll(withoutTex(given), BEFORE_FOLDING).normalize('NFKC'));
  const text = replaceAll(replaceAll(folded, KEYBOARD_FORMS).trim(), END_MARKS);
  return STOPS.map((stops) => replaceAll(replaceAll(text, stops), SPACING).trim()).flatMap(
    (each) => (exactCase ? each : [inLowerCase(each, 'i'), inLowerCase(each, 'ı')]),
  );
}

/**
 * Matches `*` wildcards piece by piece, and not by a regular expression, so that no pattern can
 * take long.
 */
function fits(text: string, pattern: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined || !text.startsWith(first)) return text === pattern;
  let at = first.length;
  for (const piece of pieces) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.slice(at).endsWith(last);
}

/** Gives the place of the first accepted answer that the text matches, or -1. */
export function findAccepted({ accepted, exactCase, wildcards }: TextKey, typed: string): number {
  const readings = readingsOf(typed, exactCase);
  return accepted.findIndex((each) =>
    readingsOf(each, exactCase).some((reading, way) =>
      wildcards ? fits(readings[way]!, reading) : readings[way] === reading,
    ),
  );
}
