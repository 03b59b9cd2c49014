// Turns a question into the fields of the editor's form, and the form back into a question.
import { GameError } from '../engine/errors.js';
import { pointText } from '../engine/questions/placing.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, GapKey, Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import {
  Collector,
  parseSeconds,
  type Option,
  type ParsedQuestion,
  type Remains,
} from './collector.js';
import { draggedKey } from './json/json.js';
import { choiceKey, textKey } from './keys.js';
import { parseLevel } from './levels.js';
import { BESIDE } from './pictures.js';
import { gapMark, plainProse } from './rich-text.js';
import { alternatives } from './sheets/answers.js';
import { skip } from './skips.js';
import { typedKey } from './typed-key.js';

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
  /** For each list, its place when the form was opened, or -1. It is absent until gaps come or go. */
  places?: number[];
  /** The lists of gaps that were deleted, the latest last. They come back with their gaps. */
  deleted?: GapAnswers[];
}

export interface GapAnswers {
  options: Option[];
  place: number;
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

const hasMarkup = (parts: Prose) =>
  parts.some((part) => typeof part === 'object' && 'tag' in part && part.tag !== 'br');

const listsOf = (key: Key) => (key.kind === 'gaps' ? key.gaps : [key]);

function optionsOf(key: Exclude<Key, { kind: 'gaps' }>, isHtml: boolean): Option[] {
  const right = (text: string) => ({ text, isRight: true });
  switch (key.kind) {
    case 'choice':
      return key.choices.map((choice, at) => ({
        text: toText(choice, isHtml).trim(),
        isRight: key.right.includes(at),
      }));
    case 'text':
      return key.accepted.map(right);
    case 'drag':
      return key.example.map(pointText).map(right);
    default:
      return (key.within ?? [[key.expected, key.expected]]).map(([least, most]) =>
        right(least === most ? least : `${least}..${most}`),
      );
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

const asParsed = ({ working, seconds, ...question }: BankQuestion): ParsedQuestion => ({
  ...question,
  explanation: working[0],
  seconds: String(seconds ?? ''),
});

function formOfParsed(parsed: ParsedQuestion): Form {
  const { prompt, key, explanation = [], topic = '', level = '', seconds = '' } = parsed;
  const picture = pictureUnder(prompt);
  const words = picture ? prompt.slice(0, -1) : prompt;
  const choices = listsOf(key).flatMap((each) => ('choices' in each ? each.choices : []));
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

/** How the texts of one form are read. */
interface FormReader {
  t: Translator;
  read(text: string): Prose;
}

function keyOf(given: Option[], { t, read }: FormReader, before?: Key): GapKey {
  const options = given.filter(({ text }) => text.trim());
  const rights = options.flatMap(({ text, isRight }) => (isRight ? text.trim() : []));
  if (rights.length === options.length) {
    // Text that was typed as text stays so, however much it looks like a number.
    const isText = before?.kind === 'text' && before.accepted.length;
    return isText ? { ...before, ...textKey(rights) } : typedKey(rights, t);
  }
  const old = before?.kind === 'choice' ? before : undefined;
  const anyWillDo = old && !old.several && old.right.length > 1;
  const choices = options.map(({ text, isRight }) => ({ text: read(text), isRight }));
  return choiceKey(choices, !anyWillDo && (rights.length > 1 || old?.several), old?.ordered);
}

const pointsIn = (options: Option[]) =>
  options.flatMap(({ text }) => {
    const numbers = text.replaceAll('−', '-').match(/-?[\d.]+/g);
    return numbers ? [numbers.map(Number)] : [];
  });

/**
 * Answers that were not touched keep their key, which may say more than the form can. The keys of a
 * question that was skipped may be flawed, so they are checked first.
 */
function readForm(
  form: Form,
  t: Translator,
  before?: ParsedQuestion,
  wasSkipped = false,
): BankQuestion {
  const collector = new Collector(t, BESIDE);
  const read = (text: string) => (form.isHtml ? collector.rich.html(text) : plainProse(text));
  const oldAnswers = before ? formOfParsed(before).answers : [];
  const oldKeys = before ? listsOf(before.key) : [];
  const readKey = (options: Option[], at: number) => {
    const place = form.places?.[at] ?? at;
    const old = oldKeys[place];
    const isUntouched = old && JSON.stringify(options) === JSON.stringify(oldAnswers[place]);
    if (isUntouched && !wasSkipped) return old;
    if (old?.kind === 'drag') return draggedKey(pointsIn(options));
    // A spoilt cell such as `02-Jan` was read as text, and its correction may well be a number.
    const wasSpoilt =
      wasSkipped && !isUntouched && old?.kind === 'text' && !old.exactCase && !old.wildcards;
    const key = keyOf(options, { t, read }, wasSpoilt ? undefined : old);
    // Only a number says more than its answers do: which value in its range is the one to show.
    return isUntouched && old.kind === 'number' && key.kind === 'number' ? old : key;
  };
  collector.add('question', 1, () => {
    const { picture } = form;
    const answers = form.answers.filter(
      (list, at) => !at || at < gapsIn(form.prompt) || isFilled(list),
    );
    const hasGaps = answers.length > 1;
    let gap = 0;
    const words = read(hasGaps ? form.prompt.replace(GAP, () => gapMark(gap++)) : form.prompt);
    if (!plainText(words) && !picture && !hasMarkup(words)) skip('noPrompt');
    if (form.seconds && !parseSeconds(form.seconds)) skip('badSeconds', { text: form.seconds });
    const keys = answers.map(readKey);
    const shown = picture && [{ tag: 'img', attributes: { ...picture }, children: [] }];
    return {
      ...form,
      prompt: shown ? [...words, { tag: 'div', children: shown }] : words,
      key: hasGaps ? { kind: 'gaps', gaps: keys as GapKey[] } : keys[0]!,
      explanation: read(form.explanation),
      figure: before?.figure,
    };
  });
  const [question] = collector.questions;
  if (!question) throw new GameError('bad-questions', collector.skipped[0]!.reason);
  return question;
}

/** Throws the reason if the form holds no question that can be played. */
export const questionOf = (form: Form, t: Translator, before?: BankQuestion) =>
  readForm(form, t, before && asParsed(before));

/** Does the same for a form that was opened on a skipped question. */
export const mendedQuestion = (form: Form, { draft }: Remains, t: Translator) =>
  readForm(form, t, draft, true);
