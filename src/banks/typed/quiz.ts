// Reads the Aiken format: a question, its lettered choices, and then a line such as `ANSWER: B`.
import { SURENESS, type Claim } from '../reader.js';
import type { Collector, ParsedQuestion } from '../collector.js';
import { choiceKey, indexOfLetter } from '../keys.js';
import { plainProse } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';

const ANSWER = /^[ \t]*\**(?:correct |right )?(?:answers?|ans)\**[ \t]*[:：=][ \t*]*(.*)$/im;
const OPTION = /^\(?([a-z])[.)](\s*)(.*)$/i;
const EXPLANATION = /^(?:explanation|feedback|rationale) ?:(.*)$/i;
const RULE = /^[-=*]{3,}$/;

export const isAiken = (text: string) => ANSWER.test(text) && /^[ \t]*\(?a[.)]/im.test(text);

interface Entry {
  line: number;
  prompt: string[];
  options: { letter: string; text: string }[];
  answer?: string;
  explanation?: string;
}

/** Adds a line to the entry if it is an explanation, key or choice of it, and says whether it was. */
function addToAnswers(entry: Entry, line: string, mayBeginQuestion: boolean): boolean {
  const lastOption = entry.options.at(-1);
  const explanation = EXPLANATION.exec(line)?.[1];
  if (lastOption && explanation !== undefined) {
    entry.explanation = explanation;
    return true;
  }
  if (entry.answer !== undefined) return false;
  const answer = ANSWER.exec(line)?.[1];
  if (answer !== undefined) {
    entry.answer = answer;
    return true;
  }
  const [, letter = '', space, text = ''] = OPTION.exec(line) ?? [];
  // A letter may be left out or used twice, but "e.g." starts no choice.
  if (indexOfLetter(letter) === entry.options.length || (lastOption && space)) {
    entry.options.push({ letter: letter.toLowerCase(), text });
    return true;
  }
  // After the choices, a line goes on from the last one, unless it begins a question of its own.
  if (!lastOption || mayBeginQuestion) return false;
  lastOption.text += ` ${line}`;
  return true;
}

function entriesIn(text: string): Entry[] {
  const entries: Entry[] = [];
  const lines = text.split('\n').map((line) => line.trim().replace(RULE, ''));
  for (const [at, line] of lines.entries()) {
    if (!line) continue;
    const entry = entries.at(-1);
    const mayBeginQuestion = !lines[at - 1] || /^\(?a[.)]/i.test(lines[at + 1] ?? '');
    if (entry && addToAnswers(entry, line, mayBeginQuestion)) continue;
    if (entry && entry.answer === undefined && !entry.options.length) entry.prompt.push(line);
    else entries.push({ line: at + 1, prompt: [line], options: [] });
  }
  return entries;
}

/** The key is letters, a choice's text, or a letter and then its text. */
function rightOptions(options: Entry['options'], answer: string): Entry['options'] {
  const key = answer.toLowerCase();
  const lettered = (letter: string) => {
    const [only, second] = options.filter((option) => option.letter === letter);
    if (only?.text && !second) return [only];
    flaw('badKey', { text: answer });
    return [];
  };
  const words = key.split(/[\s,;&().*]+/).filter((word) => word && word !== 'and');
  // A key such as `A. B` repeats choice A, and does not name two.
  const isEcho = options.some(({ letter, text }) =>
    ['.', ')'].some((sign) => `${letter}${sign} ${text.toLowerCase()}` === key),
  );
  if (!isEcho && words.length && words.every((word) => /^[a-z]$/.test(word)))
    return words.flatMap(lettered);
  const byText = options.filter(({ text }) => text.toLowerCase() === key);
  if (byText.length) return byText;
  return lettered(/^\(?([a-z])(?:[.):]| [-–(])/.exec(key)?.[1] ?? '');
}

function readQuestion({ prompt, options, answer, explanation = '' }: Entry): ParsedQuestion {
  checkChoiceCount(options.length);
  if (!answer) flaw('noAnswer');
  const right = answer ? rightOptions(options, answer) : [];
  const choices = options.map((option) => ({
    text: plainProse(option.text),
    isRight: right.includes(option),
  }));
  return {
    prompt: plainProse(prompt.join('\n')),
    key: choiceKey(choices, right.length > 1),
    explanation: plainProse(explanation),
    unplaced: answer && !right.length ? [answer] : [],
  };
}

const remainsOf = ({ prompt, options }: Entry) => ({
  prompt: prompt.join('\n'),
  answers: options.map(({ text }) => ({ text, isRight: false })),
});

export function readAiken(text: string, collector: Collector): void {
  const entries = entriesIn(text);
  collector.expect(entries.length);
  for (const entry of entries)
    collector.add(
      'line',
      entry.line,
      () => readQuestion(entry),
      () => remainsOf(entry),
    );
}

export function claim(text: string): Claim | undefined {
  if (!isAiken(text)) return undefined;
  return {
    sureness: SURENESS.likely,
    read(collector) {
      readAiken(text, collector);
      return 'aiken';
    },
  };
}
