// Turns a question into the fields of the editor's form. `read-form.ts` turns them back.
import { pointText } from '../engine/questions/placing.js';
import type { Prose } from '../engine/questions/prose.js';
import type { Bank, Key } from '../engine/questions/question.js';
import type { Marking } from './answers/kinds.js';
import type { Option, ParsedQuestion, Remains } from './collector.js';
import { parseLevel } from './levels.js';
import { textsOf } from './right-answers.js';
import { alternatives } from './sheets/answers.js';

type BankQuestion = Bank[number];

export interface Form {
  prompt: string;
  /** There is one list, or one for each gap. With no wrong answer in a list, the pupil types. */
  answers: Option[][];
  explanation: string;
  topic: string;
  level: string;
  seconds: string;
  picture?: { src: string; alt: string };
  /** The texts have formatting, so they are HTML. */
  isHtml: boolean;
  /** For each list, what the teacher has said of its marking. It is absent until they say something. */
  markings?: ListMarking[];
  /** For each list, its place when the form was opened, or -1. It is absent until gaps come or go. */
  places?: number[];
  /** The lists of gaps that were deleted, the latest last. They come back with their gaps. */
  deleted?: GapAnswers[];
}

export interface ListMarking extends Marking {
  /** The wrong answers that the bank foresaw are left out. */
  dropsMistakes?: boolean;
}

export interface GapAnswers {
  options: Option[];
  place: number;
  marking?: ListMarking;
}

export const GAP = /_{3,}/g;

export const gapsIn = (prompt: string) => prompt.match(GAP)?.length ?? 0;

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function toText(parts: Prose, isHtml: boolean): string {
  const text = (words: string) => (isHtml ? escapeHtml(words) : words);
  return parts
    .map((part) => {
      if (typeof part === 'string') return text(part);
      if ('gap' in part) return '_____';
      if ('maths' in part) return text(part.maths);
      if ('tex' in part) return text(part.block ? `\\[${part.tex}\\]` : `\\(${part.tex}\\)`);
      if (!isHtml) return '\n';
      const attributes = Object.entries(part.attributes ?? {});
      const open = `<${part.tag}${attributes.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join('')}>`;
      return /^(img|br|hr)$/.test(part.tag)
        ? open
        : `${open}${toText(part.children, true)}</${part.tag}>`;
    })
    .join('');
}

export const hasMarkup = (parts: Prose) =>
  parts.some((part) => typeof part === 'object' && 'tag' in part && part.tag !== 'br');

export const listsOf = (key: Key) => (key.kind === 'gaps' ? key.gaps : [key]);

function optionsOf(key: Exclude<Key, { kind: 'gaps' }>, isHtml: boolean): Option[] {
  const right = (text: string) => ({ text, isRight: true });
  switch (key.kind) {
    case 'choice':
      return key.choices.map((choice, at) => ({
        text: toText(choice, isHtml).trim(),
        isRight: key.right.includes(at),
        ...(key.feedback?.[at]?.length && { feedback: toText(key.feedback[at], isHtml).trim() }),
      }));
    case 'drag':
      return key.example.map(pointText).map(right);
    default:
      return textsOf(key).map(right);
  }
}

/** A picture that stands alone under the text has a field of its own. */
function pictureUnder(prompt: Prose): Form['picture'] {
  const last = prompt.at(-1);
  const [only, more] = typeof last === 'object' && 'tag' in last ? last.children : [];
  if (more || typeof only !== 'object' || !('tag' in only) || only.tag !== 'img') return undefined;
  return { src: only.attributes?.src ?? '', alt: only.attributes?.alt ?? '' };
}

const blankAnswers = () => [true, false].map((isRight) => ({ text: '', isRight }));

export const isFilled = (options: Option[]) => options.some(({ text }) => text.trim());

export const asParsed = ({ working, seconds, ...question }: BankQuestion): ParsedQuestion => ({
  ...question,
  explanation: working[0],
  seconds: String(seconds ?? ''),
});

export function formOfParsed(parsed: ParsedQuestion): Form {
  const { prompt, key, explanation = [], topic = '', level = '', seconds = '' } = parsed;
  const picture = pictureUnder(prompt);
  const words = picture ? prompt.slice(0, -1) : prompt;
  const choices = listsOf(key).flatMap((each) =>
    'choices' in each ? [...each.choices, ...(each.feedback ?? [])] : [],
  );
  const isHtml = [words, explanation, ...choices].some(hasMarkup);
  const lists = listsOf(key).map((each) => optionsOf(each, isHtml));
  return {
    prompt: toText(words, isHtml).trim(),
    answers: (lists.length ? lists : [[]]).map((list) => (list.length ? list : blankAnswers())),
    explanation: toText(explanation, isHtml).trim(),
    topic: topic.trim(),
    level: parseLevel(level) ?? '',
    seconds,
    picture,
    isHtml,
  };
}

export const formOf = (question: BankQuestion) => formOfParsed(asParsed(question));

export const blankForm = ({ prompt = '', answers = [] }: Partial<Remains> = {}): Form => ({
  prompt,
  answers: [answers.length ? answers : blankAnswers()],
  explanation: '',
  topic: '',
  level: '',
  seconds: '',
  isHtml: false,
});

/** Whether closing the form would lose nothing. */
export const isBlankForm = ({
  prompt,
  answers,
  explanation,
  topic,
  level,
  seconds,
  picture,
}: Form) =>
  !picture &&
  !answers.some(isFilled) &&
  ![prompt, explanation, topic, level, seconds].join('').trim();

/** Fills a form with as much of a skipped question as could be saved. */
export function formOfSkipped({ prompt, answers = [], draft }: Remains): Form {
  if (draft) return formOfParsed(draft);
  const splitAlternatives = ({ text, isRight }: Option) =>
    (isRight && text ? alternatives(text) : [text]).map((text) => ({ text, isRight }));
  return blankForm({ prompt, answers: answers.flatMap(splitAlternatives) });
}

/** What a skipped question says that its form has no field for. */
export function unplacedIn({ draft }: Remains): string[] {
  const { unplaced = [], level } = draft ?? {};
  return level && !parseLevel(level) ? [...unplaced, level] : unplaced;
}
