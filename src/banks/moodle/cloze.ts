// Reads Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris}`, which it calls Cloze.
import type { GapKey } from '../../engine/questions/question.js';
import { gapMark, type RichText } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';
import { parseWeighted, weightedChoice, weightedNumber, weightedText } from './weighted.js';

/** The kinds whose choices Moodle shuffles, such as `MCS` and `MULTICHOICE_VS`. */
const SHUFFLED = /^(M[CR]|MULTI[A-Z]+_)[VH]?S$/;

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
  const parts = hide(body).split('~');
  checkChoiceCount(parts.length);
  const answers = parts.map(parseWeighted).map(({ text, weight, feedback = '' }) => ({
    text: unhide(text),
    weight,
    feedback: weight < 100 ? rich.feedback(() => rich.html(unhide(feedback))) : [],
  }));
  if (/^(NUMERICAL|NM)$/.test(kind)) return weightedNumber(answers);
  const written = answers.map((answer) => ({ ...answer, text: rich.html(answer.text) }));
  if (/^(SHORTANSWER|SA|MW)/.test(kind)) return weightedText(written, kind.endsWith('C'));
  if (!/^(MULTI|M[CR])/.test(kind)) flaw('unsupported', { kind });
  return weightedChoice(written, /^(MULTIRESPONSE|MR)/.test(kind), !SHUFFLED.test(kind));
}

/** Finds the first closing brace that is not escaped. */
function endOfGap(text: string, from: number): number | undefined {
  for (let at = from; at < text.length; at += text[at] === '\\' ? 2 : 1)
    if (text[at] === '}') return at;
  return undefined;
}

/** Takes Moodle's embedded answers out of a text, and leaves a mark for each. */
export function takeGaps(text: string, rich: RichText, gaps: GapKey[]): string {
  const opening = /\{\d*:([A-Z_]{2,20}):/g;
  let marked = '';
  let from = 0;
  for (let match; (match = opening.exec(text));) {
    const end = endOfGap(text, opening.lastIndex);
    if (end === undefined) break;
    checkChoiceCount(gaps.length);
    const key = gapKey(match[1]!, text.slice(opening.lastIndex, end), rich);
    marked += text.slice(from, match.index) + gapMark(gaps.push(key) - 1);
    from = opening.lastIndex = end + 1;
  }
  return marked + text.slice(from);
}
