// Reads H5P's tasks whose answers are written in their text, between stars.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { ParsedQuestion, ReaderContext } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import { listOf, textAt, valueAt } from '../json/values.js';
import { choiceKey, gapsKey, textKey, WordBank } from '../keys.js';
import { typedText } from '../markup/one-line.js';
import { gapMark } from '../rich-text.js';
import { checkChoiceCount, doubt } from '../skips.js';
import { typedKey } from '../typed-key.js';

/** Reads one question of an activity. */
export type Task = (context: ReaderContext) => ParsedQuestion;

const STARRED = /\*([^*]+)\*/g;
/** So many of a text's other words are offered beside those that are to be marked, or as many again. */
const FEWEST_UNMARKED = 4;

const below = (above: Prose, parts: Prose): Prose => [...above, { tag: 'div', children: parts }];

/** Leaves a mark for each starred answer, and lists the tips after the text, as a game has no button for them. */
function takeStarred(text: string, split: (starred: string) => [answer: string, tip?: string]) {
  const answers: string[] = [];
  const tips: string[] = [];
  const marked = text.replace(STARRED, (_, starred: string) => {
    const [answer, tip] = split(starred);
    checkChoiceCount(answers.length);
    if (tip?.trim()) tips.push(tip.trim());
    return gapMark(answers.push(answer) - 1);
  });
  return { marked: tips.length ? `${marked}<div>(${tips.join('; ')})</div>` : marked, answers };
}

/** `written` has its alternatives between slashes. Flashcards can escape one. */
export function alternativesKey(
  written: string,
  exactCase: boolean,
  { rich, t }: ReaderContext,
): GapKey {
  const text = typedText(rich.html(written));
  if (/^\d+\/\d+$/.test(text)) doubt(EXPORTS.slashInAnswer, { text });
  const answers = text
    .replaceAll('\\/', '\0')
    .split('/')
    .map((answer) => answer.replaceAll('\0', '/').trim());
  checkChoiceCount(answers.length);
  return /\p{L}/u.test(text) ? textKey(answers, { exactCase }) : typedKey(answers, t);
}

/** Each line with a blank is a question. One with none is shown with the line after it. */
export function blanks(params: unknown): Task[] {
  const texts: string[] = [];
  let lead = '';
  for (const line of listOf(valueAt(params, 'questions'))) {
    lead += `<div>${textAt(line)}</div>`;
    if (textAt(line).search(STARRED) < 0) continue;
    texts.push(lead);
    lead = '';
  }
  if (lead) texts.push((texts.pop() ?? '') + lead);
  const exactCase = valueAt(params, 'behaviour', 'caseSensitive') !== false;
  return texts.map((text) => (context) => {
    const { rich } = context;
    const { marked, answers } = takeStarred(
      text,
      (starred) => starred.split(/:([^]*)/) as [string, string?],
    );
    return {
      prompt: below(
        rich.repeated(() => rich.html(textAt(params, 'text'))),
        rich.html(marked),
      ),
      key: gapsKey(answers.map((answer) => alternativesKey(answer, exactCase, context))),
    };
  });
}

/** A word may be followed by `:tip`, `\+praise` and `\-correction`. */
const splitDraggable = (starred: string): [string, string?] => [
  starred.split(/:(?=[^\\])|\\[+-]/, 1)[0]!,
  /:([^\\]+)/.exec(starred)?.[1],
];

export const dragText = (params: unknown): Task[] => [
  ({ rich }) => {
    const { marked, answers } = takeStarred(textAt(params, 'textField'), splitDraggable);
    const distractors = takeStarred(textAt(params, 'distractors'), splitDraggable).answers;
    const words = new WordBank([...answers, ...distractors].map((word) => rich.html(word)));
    return {
      prompt: below(
        rich.html(textAt(params, 'taskDescription')),
        rich.html(marked.trim().replaceAll('\n', '<br>')),
      ),
      key: gapsKey(answers.map((_, at) => words.keyFor([at]))),
    };
  },
];

/** Gives a text's words, without the punctuation around them, and whether each is starred. */
function wordsIn(text: string): Map<string, { word: string; isRight: boolean }> {
  const words = new Map<string, { word: string; isRight: boolean }>();
  for (const written of text.split(' ')) {
    const starred = /^[^*\p{L}\p{N}]*\*([^*]+)\*/u.exec(written)?.[1];
    const word = starred ?? /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/u.exec(written)?.[0];
    if (word && (starred || !words.has(word.toLowerCase())))
      words.set(word.toLowerCase(), { word, isRight: !!starred });
  }
  return words;
}

/** The text is shown, and its starred words are to be picked from among some of the others. */
export const markTheWords = (params: unknown): Task[] => [
  ({ rich }) => {
    const text = textAt(params, 'textField');
    const words = [...wordsIn(plainText(rich.html(text))).values()];
    const others = words.filter(({ isRight }) => !isRight);
    const rightCount = words.length - others.length;
    const step = Math.max(1, Math.floor(others.length / Math.max(FEWEST_UNMARKED, rightCount)));
    const offered = new Set(others.filter((_, at) => at % step === step - 1));
    const choices = words
      .filter((each) => each.isRight || offered.has(each))
      .map(({ word, isRight }) => ({ text: [word], isRight }));
    return {
      prompt: below(
        rich.html(textAt(params, 'taskDescription')),
        rich.html(text.replace(/\*(\*?)/g, '$1')),
      ),
      key: choiceKey(choices, rightCount > 1),
    };
  },
];
