// Reads Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris}`, which it calls Cloze.
import type { GapKey } from '../../engine/questions/question.js';
import { gapMark, type RichText } from '../rich-text.js';
import { flaw } from '../skips.js';
import { parseWeighted, weightedChoice, weightedNumber, weightedText } from './weighted.js';

const CLOZE = /\{\d*:([A-Z_]{2,20}):((?:\\.|[^\\}]){0,5000})\}/g;

const ESCAPED = '}#~/"\\';
/** Escaped signs are swapped for private characters, from this one up, until the answers are cut apart. */
const FIRST_STAND_IN = 0xe020;
const hide = (text: string) =>
  text.replace(/\\([}#~/"\\])/g, (_, sign) =>
    String.fromCharCode(FIRST_STAND_IN + ESCAPED.indexOf(sign)),
  );
const unhide = (text: string) =>
  text.replace(/[\uE020-\uE025]/g, (mark) => ESCAPED[mark.charCodeAt(0) - FIRST_STAND_IN]!);

function gapKey(kind: string, body: string, rich: RichText): GapKey {
  const answers = hide(body)
    .split('~')
    .map(parseWeighted)
    .map(({ text, weight }) => ({ text: unhide(text), weight }));
  if (/^(NUMERICAL|NM)$/.test(kind)) return weightedNumber(answers);
  const written = answers.map(({ text, weight }) => ({ text: rich.html(text), weight }));
  if (/^(SHORTANSWER|SA|MW)/.test(kind)) return weightedText(written, kind.endsWith('C'));
  if (!/^(MULTI|M[CR])/.test(kind)) flaw('unsupported', { kind });
  return weightedChoice(written, /^(MULTIRESPONSE|MR)/.test(kind));
}

/** Takes Moodle's embedded answers out of a text, and leaves a mark for each. */
export function takeGaps(text: string, rich: RichText, gaps: GapKey[]): string {
  return text.replace(CLOZE, (_, kind, body) => gapMark(gaps.push(gapKey(kind, body, rich)) - 1));
}
