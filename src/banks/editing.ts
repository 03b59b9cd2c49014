// A question as the fields of a form, and back.
import { GameError } from '../engine/errors.js';
import { pointText } from '../engine/questions/placing.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, GapKey, Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { Collector, levelNamed, type Draft, type Option, type Remains } from './collector.js';
import { draggedKey } from './json.js';
import { choiceKey, textKey } from './keys.js';
import { skip } from './limits.js';
import { BESIDE } from './pictures.js';
import { gapMark, plain } from './rich-text.js';
import { alternatives, typedKey } from './sheets/answers.js';

type Written = Bank[number];

export interface Form {
  prompt: string;
  /** One list, or one for each gap. With no wrong answer in a list, the pupil types. */
  answers: Option[][];
  explanation: string;
  topic: string;
  level: string;
  seconds: string;
  picture?: { src: string; alt: string };
  /** The texts have formatting, so they are HTML. */
  isHtml: boolean;
  /** For each list, its place when the form was opened, or -1. Absent until gaps come or go. */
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

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function write(parts: Prose, isHtml: boolean): string {
  const text = (words: string) => (isHtml ? escaped(words) : words);
  return parts
    .map((part) => {
      if (typeof part === 'string') return text(part);
      if ('gap' in part) return '_____';
      if ('maths' in part) return text(part.maths);
      if ('tex' in part) return text(part.block ? `\\[${part.tex}\\]` : `\\(${part.tex}\\)`);
      if (!isHtml) return '\n';
      const attributes = Object.entries(part.attributes ?? {});
      const open = `<${part.tag}${attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join('')}>`;
      return /^(img|br|hr)$/.test(part.tag)
        ? open
        : `${open}${write(part.children, true)}</${part.tag}>`;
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
        text: write(choice, isHtml).trim(),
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

const draftOf = ({ working, seconds, ...question }: Written): Draft => ({
  ...question,
  explanation: working[0],
  seconds: String(seconds ?? ''),
});

function formOfDraft(draft: Draft): Form {
  const { prompt, key, explanation = [], topic = '', level = '', seconds = '' } = draft;
  const picture = pictureUnder(prompt);
  const words = picture ? prompt.slice(0, -1) : prompt;
  const choices = listsOf(key).flatMap((each) => ('choices' in each ? each.choices : []));
  const isHtml = [words, explanation, ...choices].some(hasMarkup);
  const lists = listsOf(key).map((each) => optionsOf(each, isHtml));
  return {
    prompt: write(words, isHtml).trim(),
    answers: (lists.length ? lists : [[]]).map((list) => (list.length ? list : blankAnswers())),
    explanation: write(explanation, isHtml).trim(),
    topic: topic.trim(),
    level: levelNamed(level) ?? '',
    seconds,
    picture,
    isHtml,
  };
}

export const formOf = (question: Written) => formOfDraft(draftOf(question));

export const blankForm = ({ prompt = '', answers = [] }: Partial<Remains> = {}): Form => ({
  prompt,
  answers: [answers.length ? answers : blankAnswers()],
  ...{ explanation: '', topic: '', level: '', seconds: '', isHtml: false },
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

export function formOfSkipped({ prompt, answers = [], draft }: Remains): Form {
  if (draft) return formOfDraft(draft);
  const apart = ({ text, isRight }: Option) =>
    (isRight && text ? alternatives(text) : [text]).map((text) => ({ text, isRight }));
  return blankForm({ prompt, answers: answers.flatMap(apart) });
}

/** What a skipped question says that its form has no field for. */
export function unplacedIn({ draft }: Remains): string[] {
  const { unplaced = [], level } = draft ?? {};
  return level && !levelNamed(level) ? [...unplaced, level] : unplaced;
}

function keyOf(
  given: Option[],
  read: (text: string) => Prose,
  t: Translator,
  before?: Key,
): GapKey {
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
function readForm(form: Form, t: Translator, before?: Draft, wasSkipped = false): Written {
  const into = new Collector(t, BESIDE);
  const read = (text: string) => (form.isHtml ? into.rich.html(text) : plain(text));
  const [was, oldKeys] = before ? [formOfDraft(before).answers, listsOf(before.key)] : [[], []];
  const readKey = (options: Option[], at: number) => {
    const place = form.places?.[at] ?? at;
    const old = oldKeys[place];
    const isUntouched = old && JSON.stringify(options) === JSON.stringify(was[place]);
    if (isUntouched && !wasSkipped) return old;
    if (old?.kind === 'drag') return draggedKey(pointsIn(options));
    // A spoilt cell such as `02-Jan` was read as text, and its correction may well be a number.
    const wasSpoilt =
      wasSkipped && !isUntouched && old?.kind === 'text' && !old.exactCase && !old.wildcards;
    const key = keyOf(options, read, t, wasSpoilt ? undefined : old);
    // Only a number says more than its answers do: which value in its range is the one to show.
    return isUntouched && old.kind === 'number' && key.kind === 'number' ? old : key;
  };
  into.add('question', 1, () => {
    const { picture } = form;
    const answers = form.answers.filter(
      (list, at) => !at || at < gapsIn(form.prompt) || isFilled(list),
    );
    const hasGaps = answers.length > 1;
    let gap = 0;
    const words = read(hasGaps ? form.prompt.replace(GAP, () => gapMark(gap++)) : form.prompt);
    if (!plainText(words) && !picture && !hasMarkup(words)) skip('noPrompt');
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
  const [question] = into.questions;
  if (!question) throw new GameError('bad-questions', into.skipped[0]!.reason);
  return question;
}

/** Throws the reason if the form holds no question that can be played. */
export const questionOf = (form: Form, t: Translator, before?: Written) =>
  readForm(form, t, before && draftOf(before));

export const mendedQuestion = (form: Form, { draft }: Remains, t: Translator) =>
  readForm(form, t, draft, true);
