import type { Collector } from './collector.js';
import { choiceKey } from './keys.js';
import { checkChoiceCount, flaw } from './limits.js';
import { plain } from './rich-text.js';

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

function entriesIn(text: string): Entry[] {
  const entries: Entry[] = [];
  const lines = text.split('\n').map((line) => line.trim().replace(RULE, ''));
  lines.forEach((line, at) => {
    if (!line) return;
    let entry = entries.at(-1);
    const [answer, explanation] = [ANSWER.exec(line)?.[1], EXPLANATION.exec(line)?.[1]];
    const [, letter = '', space, option = ''] = OPTION.exec(line) ?? [];
    const last = entry?.options.at(-1);
    if (entry && last && explanation !== undefined) return void (entry.explanation = explanation);
    if (entry && entry.answer === undefined) {
      if (answer !== undefined) return void (entry.answer = answer);
      // A letter may be left out or used twice, but "e.g." starts no choice.
      const isNext = parseInt(letter, 36) - 10 === entry.options.length;
      if (isNext || (last && space))
        return void entry.options.push({ letter: letter.toLowerCase(), text: option });
      // After the choices, a line goes on from the last one, unless it begins a question of its own.
      const begins = !lines[at - 1] || /^\(?a[.)]/i.test(lines[at + 1] ?? '');
      if (last && !begins) return void (last.text += ` ${line}`);
    }
    if (!entry || entry.answer !== undefined || last)
      entries.push((entry = { line: at + 1, prompt: [], options: [] }));
    entry.prompt.push(line);
  });
  return entries;
}

/** The key is letters, a choice's text, or a letter and then its text. */
function rightOf(options: Entry['options'], answer: string): Entry['options'] {
  const key = answer.toLowerCase();
  const lettered = (letter: string) => {
    const [only, second] = options.filter((option) => option.letter === letter);
    if (only?.text && !second) return [only];
    flaw('badKey', { text: answer });
    return [];
  };
  const words = key.split(/[\s,;&().*]+/).filter((word) => word && word !== 'and');
  const isEcho = options.some(({ letter, text }) =>
    ['.', ')'].some((sign) => `${letter}${sign} ${text.toLowerCase()}` === key),
  );
  if (!isEcho && words.length && words.every((word) => /^[a-z]$/.test(word)))
    return words.flatMap(lettered);
  const byText = options.filter(({ text }) => text.toLowerCase() === key);
  if (byText.length) return byText;
  return lettered(/^\(?([a-z])(?:[.):]| [-–(])/.exec(key)?.[1] ?? '');
}

export function readAiken(text: string, into: Collector): void {
  const entries = entriesIn(text);
  into.expect(entries.length);
  for (const { line, prompt, options, answer, explanation = '' } of entries) {
    into.add(
      'line',
      line,
      () => {
        checkChoiceCount(options.length);
        if (!answer) flaw('noAnswer');
        const right = answer ? rightOf(options, answer) : [];
        const choices = options.map((option) => ({
          text: plain(option.text),
          isRight: right.includes(option),
        }));
        return {
          prompt: plain(prompt.join('\n')),
          key: choiceKey(choices, right.length > 1),
          explanation: plain(explanation),
          unplaced: answer && !right.length ? [answer] : [],
        };
      },
      () => ({
        prompt: prompt.join('\n'),
        answers: options.map(({ text }) => ({ text, isRight: false })),
      }),
    );
  }
}
