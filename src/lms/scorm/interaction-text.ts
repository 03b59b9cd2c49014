// SCORM calls an answered question an interaction. These are its texts, which a teacher reads in the
// platform's report.
import { fingerprint } from '../../engine/hash.js';
import { idInBank } from '../../engine/questions/ids.js';
import type { Answer } from '../grade-sink.js';

const LONGEST_TEXT = 250;
/** An id has no spaces at which to wrap, so a longer one would stretch a report's column. */
const LONGEST_ID = 120;
/** How much of its end a shortened id keeps. */
const ID_ENDING = 40;

// prettier-ignore
const IN_ASCII: Record<string, string> = {
  '×': '*', '·': '*', '⋅': '*', '÷': '/', '⁄': '/', '−': '-', '–': '-', '—': '-', '±': '+/-',
  '≤': '<=', '≥': '>=', '≠': '!=', '≈': '~', '→': '->', '√': 'sqrt', 'π': 'pi', '°': 'deg',
  '‘': "'", '’': "'", '“': '"', '”': '"', '«': '"', '»': '"', '¿': '', '¡': '',
  '£': 'GBP', '€': 'EUR', 'ß': 'ss', 'æ': 'ae', 'œ': 'oe', 'ø': 'o', 'ł': 'l', 'ı': 'i',
};

const NOT_ASCII = /[^ -~]/gu;

/** Makes a text one line, with none of the marks by which SCORM 2004 divides a text or gives its language. */
export const oneLine = (text: string) =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/\[([,.:])\]/g, '[ $1 ]')
    .replace(/\{(?=\w+=)/g, '{ ')
    .trim()
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Surrogate}/gu, '')
    .trimEnd();

/** Characters that have no spelling in ASCII are left as they are. */
const spelledInAscii = (text: string) =>
  text
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\s/g, ' ')
    .replace(NOT_ASCII, (character) => IN_ASCII[character] ?? character);

/**
 * Moodle's reports show the id as the question, so it is made of the question's words, in the
 * printable ASCII that SCORM allows. Its ending tells apart questions whose words are the same,
 * and all the dealings of a template share it.
 */
export function interactionId({ question }: Answer): string {
  const words = spelledInAscii(question.prompt)
    .replace(NOT_ASCII, ' ')
    .trim()
    .replace(/[\s.?]+$/, '')
    .replace(/ +/g, '_');
  // What a long question asks is usually at its end.
  const shortened =
    words.length > LONGEST_ID
      ? `${words.slice(0, LONGEST_ID - ID_ENDING)}...${words.slice(-ID_ENDING)}`
      : words;
  return `${shortened}__q${fingerprint(idInBank(question)).slice(-4)}`;
}

/** A question that an id cannot spell, such as one in Greek, follows its answer in brackets. */
export function answerWithUnspelledQuestion({ question, rightAnswer }: Answer): string {
  const isSpelled = !spelledInAscii(question.prompt).match(NOT_ASCII);
  return oneLine(isSpelled ? rightAnswer : `${rightAnswer} [${question.prompt}]`);
}
