// Turns the editor's form into a question.
import { GameError } from '../engine/errors.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, GapKey, Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { formSetIn } from './answers/forms.js';
import type { Marking } from './answers/kinds.js';
import {
  Collector,
  parseSeconds,
  type Option,
  type ParsedQuestion,
  type Remains,
} from './collector.js';
import {
  asParsed,
  formOfParsed,
  GAP,
  gapsIn,
  hasMarkup,
  isFilled,
  listsOf,
  type Form,
} from './editing.js';
import { draggedKey } from './json/json.js';
import { choiceKey, textKey } from './keys.js';
import { BESIDE } from './pictures.js';
import { gapMark, plainProse } from './rich-text.js';
import { skip } from './skips.js';
import { typedKey } from './typed-key.js';

type BankQuestion = Bank[number];

/** What a form was opened on, if it was not blank. */
export interface Original {
  question?: BankQuestion;
  skipped?: Remains;
}

/** How the texts of one form are read. */
interface FormReader {
  t: Translator;
  read(text: string): Prose;
}

/** With only right answers in a list, the pupil types. */
export const isTyped = (options: Option[]) =>
  isFilled(options) && options.every(({ text, isRight }) => isRight || !text.trim());

/** The kind is told afresh, unless the teacher has named one. Words keep the rules that they had. */
function keyOfTyped(options: Option[], t: Translator, kind?: string, old?: Key): GapKey {
  const texts = options.flatMap(({ text }) => text.trim() || []);
  const key = kind ? textKey(texts) : typedKey(texts, t);
  if (key.kind === 'choice') return key;
  const mistakes = old && 'mistakes' in old && old.mistakes;
  if (mistakes) key.mistakes = mistakes;
  if (key.kind !== 'text' || old?.kind !== 'text') return key;
  const wildcards = old.wildcards && texts.some((text) => text.includes('*'));
  return { ...key, ...(old.exactCase && { exactCase: true }), ...(wildcards && { wildcards }) };
}

function keyOfChoices(given: Option[], { read }: FormReader, before?: Key): GapKey {
  const options = given.filter(({ text }) => text.trim());
  if (!options.length) skip('noAnswer');
  const old = before?.kind === 'choice' ? before : undefined;
  const anyWillDo = old && !old.several && old.right.length > 1;
  const hasSeveral = options.filter(({ isRight }) => isRight).length > 1;
  const choices = options.map(({ text, isRight, feedback = '' }) => ({
    text: read(text),
    isRight,
    feedback: read(feedback),
  }));
  return choiceKey(choices, !anyWillDo && (hasSeveral || old?.several), old?.ordered);
}

const pointsIn = (options: Option[]) =>
  options.flatMap(({ text }) => {
    const numbers = text.replaceAll('−', '-').match(/-?[\d.]+/g);
    return numbers ? [numbers.map(Number)] : [];
  });

function withoutMistakes(key: Key): Key {
  if (!('mistakes' in key)) return key;
  const plain = { ...key };
  delete plain.mistakes;
  return plain;
}

/**
 * Answers that were not touched keep their key, which may say more than the form can. The keys of a
 * question that was skipped may be flawed, so they are checked first.
 */
function listReader(form: Form, reader: FormReader, { question, skipped }: Original) {
  const before = question ? asParsed(question) : skipped?.draft;
  const oldAnswers = before ? formOfParsed(before).answers : [];
  const oldKeys = before ? listsOf(before.key) : [];
  return (options: Option[], at: number): { key: Key; marking: Marking } => {
    const place = form.places?.[at] ?? at;
    const { kind, form: chosenForm, dropsMistakes } = form.markings?.[at] ?? {};
    const stored = oldKeys[place];
    const old = stored && dropsMistakes ? withoutMistakes(stored) : stored;
    const isUntouched = old && JSON.stringify(options) === JSON.stringify(oldAnswers[place]);
    const marking = {
      kind,
      form: chosenForm ?? before?.marking?.[place]?.form ?? (old && formSetIn(old)),
    };
    if (isUntouched && question)
      return { key: old, marking: { ...marking, kind: kind ?? old.kind } };
    if (old?.kind === 'drag') return { key: draggedKey(pointsIn(options)), marking };
    const key = isTyped(options)
      ? keyOfTyped(options, reader.t, kind, old)
      : keyOfChoices(options, reader, old);
    // Only a number says more than its answers do: which value in its range is the one to show.
    const isSameNumber = isUntouched && old.kind === 'number' && key.kind === 'number';
    return { key: isSameNumber ? old : key, marking };
  };
}

function parseForm(form: Form, reader: FormReader, original: Original): ParsedQuestion {
  const { picture } = form;
  const { read } = reader;
  const readList = listReader(form, reader, original);
  const isWanted = (list: Option[], at: number) =>
    !at || at < gapsIn(form.prompt) || isFilled(list);
  const hasGaps = form.answers.filter(isWanted).length > 1;
  let gap = 0;
  const words = read(hasGaps ? form.prompt.replace(GAP, () => gapMark(gap++)) : form.prompt);
  if (!plainText(words) && !picture && !hasMarkup(words)) skip('noPrompt');
  if (form.seconds && !parseSeconds(form.seconds)) skip('badSeconds', { text: form.seconds });
  const lists = form.answers.flatMap((list, at) => (isWanted(list, at) ? readList(list, at) : []));
  const keys = lists.map(({ key }) => key);
  const shown = picture && [{ tag: 'img', attributes: { ...picture }, children: [] }];
  return {
    prompt: shown ? [...words, { tag: 'div', children: shown }] : words,
    key: hasGaps ? { kind: 'gaps', gaps: keys as GapKey[] } : keys[0]!,
    marking: lists.map(({ marking }) => marking),
    explanation: read(form.explanation),
    figure: (original.question ?? original.skipped?.draft)?.figure,
    topic: form.topic,
    level: form.level,
    seconds: form.seconds,
  };
}

/** What a form holds: a question and any doubts about it, or else the reason why it holds none. */
export interface FormReading {
  question?: BankQuestion;
  warnings: string[];
  problem?: string;
}

export function readForm(form: Form, t: Translator, original: Original = {}): FormReading {
  const collector = new Collector(t, BESIDE);
  const read = (text: string) => (form.isHtml ? collector.rich.html(text) : plainProse(text));
  collector.add('question', 1, () => parseForm(form, { t, read }, original));
  const {
    questions: [question],
    skipped,
    warnings,
  } = collector;
  return { question, warnings: warnings.map(({ reason }) => reason), problem: skipped[0]?.reason };
}

function playable({ question, problem }: FormReading): BankQuestion {
  if (!question) throw new GameError('bad-questions', problem!);
  return question;
}

/** Throws the reason if the form holds no question that can be played. */
export function questionOf(form: Form, t: Translator, before?: BankQuestion): BankQuestion {
  const question = playable(readForm(form, t, { question: before }));
  const said = ({ prompt, answer }: BankQuestion) => String([prompt, answer].map(plainText));
  // A question whose marking alone was changed is still the one that saves know.
  return before && said(before) === said(question) ? { ...question, id: before.id } : question;
}

/** Does the same for a form that was opened on a skipped question. */
export const mendedQuestion = (form: Form, skipped: Remains, t: Translator) =>
  playable(readForm(form, t, { skipped }));
