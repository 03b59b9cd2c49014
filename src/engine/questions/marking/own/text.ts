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
  [/(\p{L})\^(?!\d+ ?[\p{L}(])/gu, '$1'],
  [/\s+/g, ' '],
  [/(\d)[ ^](\d[-+])$/, '$1$2'],
];

/** A lone apostrophe is kept, as in `dogs'`, and so is any dash that could be a minus or a charge. */
const AROUND_WORDS: Replacement[] = [
  [/^["¿¡?, ]{1,9}|^\.{2,9} ?/, ''],
  [/([^ ".,;:?!。、،؟।])[ ".,;:?!。、،؟।]{1,9}$/, '$1'],
  [/^'([^']+)'$|^\(([^()]+)\)$|^\[([^[\]]+)\]$/, '$1$2$3'],
  [/^(\p{Ll}{3,9})-$/u, '$1'],
];

/** With no word in it, a text's marks may be the answer, as in `!=`, `.5` and `(n - 1)!`. */
const AROUND_SIGNS: Replacement[] = [
  [/^"(?=[\p{L}\d])/u, ''],
  [/([\p{L}\d)%])[ ".,;:?。]{1,9}$/u, '$1'],
];

const GREEK_CAPITALS = /^[Α-Ω .]{2,}$/;
const HAS_WORD = /[a-z]{2}|(?![a-z])\p{L}/iu;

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
function readingsOf(given: string, { exactCase, wildcards }: TextKey): string[] {
  const folded = withPlainDigits(replaceAll(withoutTex(given), BEFORE_FOLDING).normalize('NFKC'));
  const evened = replaceAll(
    wildcards ? folded : folded.replace(/(\d) ?\* ?(?=\d)/g, '$1x'),
    KEYBOARD_FORMS,
  ).trim();
  const text = replaceAll(evened, HAS_WORD.test(evened) ? AROUND_WORDS : AROUND_SIGNS);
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
export function findAccepted(key: TextKey, typed: string): number {
  const { accepted, wildcards } = key;
  // Greek capitals are written without their accents.
  const asTyped = (text: string) =>
    GREEK_CAPITALS.test(typed) ? text.normalize('NFD').replaceAll('\u0301', '') : text;
  const readings = readingsOf(typed, key);
  return accepted.findIndex((each) =>
    readingsOf(asTyped(each), key).some((reading, way) =>
      wildcards ? fits(readings[way]!, reading) : readings[way] === reading,
    ),
  );
}
