import type { GapKey } from '../../engine/questions/question.js';
import { flaw } from '../limits.js';
import { gapMark, type RichText } from '../rich-text.js';
import { weigh, weightedChoice, weightedNumber, weightedText } from './weighted.js';

const CLOZE = /\{\d*:([A-Z_]{2,20}):((?:\\.|[^\\}]){0,5000})\}/g;

const ESCAPED = '}#~/"\\';
const hide = (text: string) =>
  text.replace(/\\([}#~/"\\])/g, (_, sign) => String.fromCharCode(0xe020 + ESCAPED.indexOf(sign)));
const show = (text: string) =>
  text.replace(/[\uE020-\uE025]/g, (mark) => ESCAPED[mark.charCodeAt(0) - 0xe020]!);

function gapKey(kind: string, body: string, rich: RichText): GapKey {
  const answers = hide(body)
    .split('~')
    .map(weigh)
    .map(({ text, weight }) => ({ text: show(text), weight }));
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
