// Turns the editor's form into a question.
import { GameError } from '../engine/errors.js';
import { plainText } from '../engine/questions/prose.js';
import type { BankQuestion, GapKey } from '../engine/questions/question.js';
import { parseVariables } from '../engine/questions/variables/statements.js';
import { fillProse } from '../engine/questions/variables/texts.js';
import type { Translator } from '../engine/translator.js';
import {
  Collector,
  parseSeconds,
  type Option,
  type ParsedQuestion,
  type Remains,
} from './collector.js';
import {
  diagramOf,
  formOf,
  GAP,
  gapsIn,
  hasMarkup,
  isFilled,
  isParsedTemplate,
  isTemplateForm,
  toText,
  type Form,
} from './editing.js';
import { gistOf, signatureOf } from './likeness.js';
import { BESIDE } from './pictures.js';
import { listReader, type Original } from './read-answers.js';
import type { FormReader } from './read-mistakes.js';
import { gapMark, plainProse } from './rich-text.js';
import { skip } from './skips.js';
import { TEMPLATES } from './variables/wording.js';

/** Variables that no text uses would be lost by a save, so they are refused. */
function checkVariablesAreUsed(parsed: ParsedQuestion): void {
  if (!parsed.variables?.trim() || isParsedTemplate(parsed)) return;
  const [name = 'a'] = parseVariables(parsed.variables).definitions.keys();
  skip(TEMPLATES.unused, { name });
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
  const parsed: ParsedQuestion = {
    prompt: shown ? [...words, { tag: 'div', children: shown }] : words,
    key: hasGaps ? { kind: 'gaps', gaps: keys as GapKey[] } : keys[0]!,
    marking: lists.map(({ marking }) => marking),
    explanation: read(form.explanation),
    figure: (original.question ?? original.skipped?.draft)?.figure,
    topic: form.topic,
    level: form.level,
    seconds: form.seconds,
    ...(reader.isTemplate && { variables: form.variables ?? '', diagram: diagramOf(form) }),
  };
  checkVariablesAreUsed(parsed);
  return parsed;
}

/** What a form holds: a question and any doubts about it, or else the reason why it holds none. */
export interface FormReading {
  question?: BankQuestion;
  warnings: string[];
  problem?: string;
}

function readerOf(form: Form, { t, rich }: Collector, { question }: Original): FormReader {
  const isTemplate = isTemplateForm(form);
  const read = (text: string) => {
    const parts = form.isHtml ? rich.html(text) : plainProse(text);
    // Only a dealing sets the maths between backticks, so it is set here once the variables have gone.
    const setsMaths = question?.template && !isTemplate && !text.includes('[[');
    return setsMaths ? fillProse(parts, () => '') : parts;
  };
  return { t, isTemplate, read, toText: (parts) => toText(parts, form.isHtml).trim() };
}

export function readForm(form: Form, t: Translator, original: Original = {}): FormReading {
  const collector = new Collector(t, BESIDE);
  const reader = readerOf(form, collector, original);
  collector.add('question', 1, () => parseForm(form, reader, original));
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

/** A template's sample is a matter of chance, so it is known by what was written. */
const saidBy = (question: BankQuestion) =>
  question.template
    ? gistOf(signatureOf(question))
    : String([question.prompt, question.answer].map(plainText));

/** These fields of a form make no difference to what is dealt. */
const UNDEALT = ['topic', 'level', 'seconds', 'isKindTold'];

const dealtPartOf = (question: BankQuestion) =>
  JSON.stringify(formOf(question), (name, value) => (UNDEALT.includes(name) ? undefined : value));

/** A template that is as it was keeps its sample, and all that was found when it was first read. */
function withOldSample(question: BankQuestion, before: BankQuestion): BankQuestion {
  if (!before.template || dealtPartOf(before) !== dealtPartOf(question)) return question;
  const { topic, level, seconds } = question;
  return { ...before, topic, level, seconds };
}

/** Throws the reason if the form holds no question that can be played. */
export function questionOf(form: Form, t: Translator, before?: BankQuestion): BankQuestion {
  const question = playable(readForm(form, t, { question: before }));
  if (!before || saidBy(before) !== saidBy(question)) return question;
  // A question whose marking alone was changed is still the one that saves know.
  return { ...withOldSample(question, before), id: before.id };
}

/** Does the same for a form that was opened on a skipped question. */
export const mendedQuestion = (form: Form, skipped: Remains, t: Translator) =>
  playable(readForm(form, t, { skipped }));
