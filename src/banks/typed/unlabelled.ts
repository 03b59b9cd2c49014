// Finds choices that have neither letters nor bullets, and answers that have no label.
import { choiceOf, isAsking, textOfLines, wordCount, type Entry, type Note } from './entry.js';
import { isMarked } from './marks.js';
import { SPACING, type Line } from './source.js';
import { join, sharedStyle, slice, STYLE, styled, trim } from './styled.js';
import { SHAPE, type Token } from './tokens.js';

const CHOICE_COUNT = { least: 2, most: 6 };

import { WORTH } from './vocabulary.js';
import { TYPED } from './wording.js';

const VERDICT =
  /([.?!])(?:\s*(?:[-–—→=]>?\s*|[([])|\s+)(True|False|TRUE|FALSE|Verdadero|Falso)[)\]]?$/;
const LONGEST_VERDICT = 40;
const MOST_ANSWER_WORDS = 6;
const FURTHER_TASK =
  /^\(?(explain|give|show|write|describe|justify|choose|select|circle|use|true or|explica|justifica)\b/i;

const isCount = (count: number) => count >= CHOICE_COUNT.least && count <= CHOICE_COUNT.most;

/** In a paragraph of plain lines, a star on one shows that all but the first are choices. */
export function findStarredLines(tokens: Token[]): void {
  const paragraphs: Token[][] = [];
  for (const token of tokens) {
    if (token.line.spacing >= SPACING.blank || token.kind === 'question' || !paragraphs.length)
      paragraphs.push([]);
    paragraphs.at(-1)!.push(token);
  }
  const starred = paragraphs.filter(([first, ...rest]) => {
    const isPlain =
      rest.every(({ kind }) => kind === 'text') && /^(text|question)$/.test(first!.kind);
    return (
      isPlain && isCount(rest.length) && !isMarked(first!) && rest.filter(isMarked).length === 1
    );
  });
  if (starred.length < paragraphs.length / 2) return;
  for (const [, ...rest] of starred)
    for (const token of rest) Object.assign(token, { kind: 'item', shape: SHAPE.bullet });
}

/** Takes the verdict off the end of a statement such as `Ice floats. (True)`. */
export function findVerdict(entry: Entry): void {
  const last = entry.prompt.at(-1);
  if (!last || entry.choices.length || entry.answers.length) return;
  const [ending, kept = '', verdict] = VERDICT.exec(last.text.slice(-LONGEST_VERDICT)) ?? [];
  if (!ending) return;
  entry.prompt = [
    ...entry.prompt.slice(0, -1),
    { ...last, ...slice(last, 0, kept.length - ending.length) },
  ];
  entry.answers = [styled(verdict!)];
}

/** Takes a prompt's last lines for choices, if the answer is one of them, or is a letter. */
export function findAnsweredLines(entry: Entry): void {
  const { prompt, choices, answers } = entry;
  const lines = prompt.slice(1);
  const isTrueFalse = /^true\nfalse$/i.test(textOfLines(lines));
  if (choices.length || !answers[0] || !(isTrueFalse || isAsking(prompt[0]?.text ?? ''))) return;
  const answer = answers[0].text.toLowerCase();
  const isNamed = lines.some(({ text }) => text.toLowerCase() === answer) || /^[a-f]$/.test(answer);
  if (!isNamed || !isCount(lines.length) || lines.some(({ isRow }) => isRow)) return;
  const tokenFor = (line: Line): Token => ({
    kind: 'item',
    line,
    rest: line,
    name: '',
    shape: SHAPE.bullet,
    sign: '',
  });
  entry.choices = lines.map((line) => choiceOf(tokenFor(line)));
  entry.prompt = prompt.slice(0, 1);
}

/** Cuts `Capital of France? Paris`. After a tab or a dash it would be a card in a list of terms. */
function cutAtQuestionMark({ label, prompt, choices, answerLine, answers }: Entry) {
  if (!label || choices.length || answerLine || answers.length || prompt.length > 2)
    return undefined;
  const whole = join(prompt, ' ');
  const end = whole.text.lastIndexOf('? ') + 1;
  const rest = trim(slice(whole, end));
  const { text } = rest;
  const isShort = /^\(?[\p{L}\p{N}]/u.test(text) && wordCount(text) <= MOST_ANSWER_WORDS;
  if (!end || !isShort || isAsking(text) || FURTHER_TASK.test(text) || WORTH.test(text))
    return undefined;
  return {
    question: slice(whole, 0, end),
    answer: /^\([^()]*\)$/.test(text) ? slice(rest, 1, -1) : rest,
  };
}

/** Where nearly every question is followed by a few words of its own, those are the answers. */
export function findTrailingAnswers(entries: Entry[]): Note[] {
  const cuts = entries.map(cutAtQuestionMark);
  const answers = cuts.flatMap((cut) => cut?.answer ?? []);
  const distinct = new Set(answers.map(({ text }) => text)).size;
  if (distinct < 2 || distinct < answers.length / 2 || answers.length < 0.8 * entries.length)
    return [];
  // A list after most of the questions is their choices.
  if (answers.filter(({ text }) => text.includes(', ')).length > answers.length / 2) return [];
  for (const [at, entry] of entries.entries()) {
    const cut = cuts[at];
    if (!cut) continue;
    entry.prompt = [{ ...entry.line, ...cut.question }];
    entry.answers = [cut.answer];
  }
  return answers.every((answer) => sharedStyle(answer) & STYLE.bold)
    ? []
    : [{ reason: TYPED.answersGuessed }];
}
