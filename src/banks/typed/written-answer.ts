// Makes the key of a question that has no choices, and so is true or false, or is typed.
import type { Translator } from '../../engine/translator.js';
import { choiceKey } from '../keys.js';
import { hasPicture } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw, skip } from '../skips.js';
import { typedKey } from '../typed-key.js';
import { WORDS } from '../wording.js';
import type { Answered, QuizContext } from './context.js';
import { textOfLines, type Entry } from './entry.js';
import type { Styled } from './styled.js';
import { TRUE_OR_FALSE } from './vocabulary.js';
import { TYPED } from './wording.js';

export const BLANK = /_{3,}/g;

/** A pupil is unlikely to type more words than these exactly, and never more than the most. */
const WORDS_TYPED = { likely: 6, most: 20 };
const LONGEST_ANSWER = 1000;

const OPEN_ENDED =
  /^\(?(?:(?:answers|responses) (?:will|may) vary|(?:pupil|student)s?['’]?s? own|respuesta (?:libre|abierta))/i;
const VERDICT = /^(true|false|verdadero|falso)(?:$|[.,;:!]| [-–—]| (?=\())\s*(.*)$/i;
const INITIALS = new Map(Object.entries({ t: 'true', f: 'false', v: 'verdadero' }));
const OTHER_VERDICTS = [
  ['Vrai', 'Faux'],
  ['Wahr', 'Falsch'],
];
const ASKS_FOR_LETTER = /letter|symbol|vitamin|note|letra|símbolo/i;
const ALSO_ACCEPTED = /^(.+) \((?:also )?(?:accept|or|o|también):? ([^()]+)\)$/i;
const REMARK = /^([^()]+?)(?: \((\p{L}{2}[^()]*)\)| [–—] (\p{L}{2}.*))$/u;
/** This is how text2qti writes a range. */
const RANGE = /^\[(-?[\d.]+), ?(-?[\d.]+)\]$/;

/** The stop that ends `Paris.` or `12.` is no part of the answer, but that of `U.S.` is. */
const withoutStop = (answer: string) => answer.replace(/^([^.]+|[\d.]+\d)\.$/, '$1');

function verdictIn(answer: string, mayBeInitial: boolean, t: Translator): Answered | undefined {
  const word = withoutStop(answer).toLowerCase();
  const [, verdict = mayBeInitial && INITIALS.get(word), remark] = VERDICT.exec(answer) ?? [];
  if (verdict) return { key: typedKey([verdict], t), remark };
  const pair = OTHER_VERDICTS.find((words) => words.some((each) => each.toLowerCase() === word));
  const choices = pair?.map((text) => ({ text: [text], isRight: text.toLowerCase() === word }));
  return choices && { key: choiceKey(choices, false, true) };
}

/** A letter is seldom an answer to be typed. More likely, the choices were not recognised. */
function isLostChoice(answer: string, { prompt }: Entry, hasChoices: boolean): boolean {
  if (!/^\(?[a-l]\)?$/i.test(answer)) return hasChoices && /^\(?[a-e]\) ./i.test(answer);
  return prompt.length > 2 || (hasChoices && !ASKS_FOR_LETTER.test(textOfLines(prompt)));
}

/** Gives nothing unless the answer lists one thing for each of several blanks. */
function gapsIn(answer: string, { prompt }: Entry, t: Translator): Answered | undefined {
  const parts = withoutStop(answer).split(/[,;] | \/ /);
  if (parts.length < 2 || parts.length !== textOfLines(prompt).match(BLANK)?.length)
    return undefined;
  checkChoiceCount(parts.length);
  return { key: { kind: 'gaps', gaps: parts.map((part) => typedKey(part.split(' | '), t)) } };
}

function typedIn([first = '', ...others]: string[], t: Translator): Answered {
  const [, main = first, other = ''] = ALSO_ACCEPTED.exec(withoutStop(first)) ?? [];
  const [, answer = main, inBrackets, afterDash] = REMARK.exec(withoutStop(main)) ?? [];
  const remark = inBrackets ?? afterDash;
  const answers = [answer, other, ...others]
    .flatMap((each) => each.split(' | '))
    .filter(Boolean)
    .map(withoutStop);
  const words = answers[0]?.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (words > WORDS_TYPED.most) flaw(TYPED.tooLongToType);
  else if (words > WORDS_TYPED.likely) doubt(TYPED.longToType);
  else if (remark) doubt(TYPED.remarkLeftOut, { text: answer });
  else if (/\w (or|\/) \p{L}/u.test(answer)) doubt(TYPED.typedWhole, { text: answer });
  return { key: typedKey(answers, t), remark };
}

export function writtenKey(entry: Entry, given: Styled[], context: QuizContext): Answered {
  const { t, prose, hasChoices, hasInitials } = context;
  const answers = given.map(prose.typed);
  const [first = ''] = answers;
  if (OPEN_ENDED.test(first)) skip('unsupported', { kind: WORDS.kinds.essay });
  if (answers.some(({ length }) => length > LONGEST_ANSWER)) skip(TYPED.tooLongToType);
  if (first.endsWith(':')) flaw('noAnswer');
  if (given.some((answer) => hasPicture(prose.text(answer)))) flaw(TYPED.pictureAnswer);
  if (entry.answerLine?.line.text.startsWith('='))
    return { key: typedKey([first.replace(RANGE, '$1..$2').replace(/_| \+- 0$/g, '')], t) };

  const saysTrueOrFalse = TRUE_OR_FALSE.test(textOfLines([...entry.prompt, ...entry.preamble]));
  const verdict = verdictIn(first, hasInitials || saysTrueOrFalse, t);
  if (verdict) return verdict;
  if (isLostChoice(first, entry, hasChoices)) flaw(TYPED.noChoices, { text: first });
  return gapsIn(first, entry, t) ?? typedIn(answers, t);
}
