// Judges how like a quiz a text is, and how like Aiken, from what was found in it.
import { SURENESS } from '../reader.js';
import { isAsking, isShapeless, textOfLines, type Entry } from './entry.js';
import { hasKey, hasStyleKey } from './marks.js';

export const AIKEN_ANSWER = /^[ \t]{0,20}\**(?:correct |right )?(?:answers?|ans)\**[ \t]*[:：=]/im;
const AIKEN_CHOICE = /^\(?[a-z][.)]/i;
const GIFT_ANSWERS = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/;
/** In any long numbered text, a few lines look like answers by chance. */
const LEAST_KEYED_SHARE = 0.1;

/** Aiken has a plain prompt, a line for each lettered choice, and then `ANSWER:`. */
export function isAikenEntry({ line, choices, answerLine }: Entry): boolean {
  if (!choices.length || !answerLine || !AIKEN_ANSWER.test(answerLine.line.text)) return false;
  const plainLines = [line, ...choices.map(({ token }) => token.line)];
  const numbers = new Set([...plainLines, answerLine.line].map(({ number }) => number));
  return (
    numbers.size === plainLines.length + 1 &&
    !answerLine.line.isHidden &&
    plainLines.every(({ isHeading, styles }) => !isHeading && !styles) &&
    choices.every(({ token }) => AIKEN_CHOICE.test(token.line.text))
  );
}

export const isAiken = (entries: Entry[]) =>
  entries.filter(isAikenEntry).length > entries.filter(hasKey).length / 2;

const asks = ({ prompt }: Entry) => isAsking(textOfLines(prompt));
const isLettered = ({ choices }: Entry) =>
  choices.length > 1 && choices[0]!.token.kind === 'choice';
const isGift = ({ prompt, answers }: Entry) =>
  GIFT_ANSWERS.test(textOfLines([...prompt, ...answers]));

function isKeyed(entry: Entry): boolean {
  if (isShapeless(entry)) return false;
  return (
    hasKey(entry) || !!entry.fault || ((asks(entry) || isLettered(entry)) && hasStyleKey(entry))
  );
}

/** One line such as `answer: respuesta` may be a card in a list of terms, so it takes more. */
function areQuestions(keyed: Entry[]): boolean {
  const isPlain = (entry: Entry) =>
    entry.prompt.length && (entry.label || isLettered(entry) || asks(entry));
  const ofOneLine = keyed.filter(({ prompt }) => prompt.length === 1);
  return (
    keyed.length > 2 || ofOneLine.length > 1 || keyed.some(isPlain) || keyed.some(isAikenEntry)
  );
}

/** Gives nothing if what was found is too little like a quiz. */
export function surenessOf(entries: Entry[]): number | undefined {
  const shareOf = (test: (entry: Entry) => unknown) => entries.filter(test).length / entries.length;
  if (!entries.length || shareOf(isGift) >= 1 / 2) return undefined;
  const keyed = entries.filter(isKeyed);
  if (keyed.length >= LEAST_KEYED_SHARE * entries.length && areQuestions(keyed)) {
    const isMostlyKeyed = keyed.length > 1 && keyed.length >= entries.length / 2;
    return SURENESS.likely + (isMostlyKeyed ? 0.25 : 0);
  }
  // With no keys nothing can be played, but choices must not be taken for a list of terms.
  const offersChoices = (entry: Entry) =>
    entry.choices.length && (asks(entry) || (entry.label && isLettered(entry)));
  if (shareOf(offersChoices) >= 1 / 3) return SURENESS.possible + 0.5;
  return shareOf((entry) => asks(entry) && !isShapeless(entry)) >= 1 / 2
    ? SURENESS.lastResort + 0.5
    : undefined;
}
