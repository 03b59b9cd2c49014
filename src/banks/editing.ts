// Turns a question into the fields of the editor's form. `read-form.ts` turns them back.
import { listsOf } from '../engine/questions/lists.js';
import { pointText } from '../engine/questions/placing.js';
import type { Prose } from '../engine/questions/prose.js';
import type { Bank, Diagram, Key } from '../engine/questions/question.js';
import { asWritten } from './as-written.js';
import type { Option, ParsedQuestion, Remains } from './collector.js';
import {
  asTypedMistake,
  markingsOfTemplate,
  mistakesIn,
  type ListMarking,
} from './form-markings.js';
import { parseLevel } from './levels.js';
import { textsOf } from './right-answers.js';
import { alternatives } from './sheets/answers.js';
import { isTemplate } from './variables/signs.js';

export type { ListMarking };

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
  variables?: string;
  diagram?: Diagram;
  /** It comes back if a diagram is added again. */
  removedDiagram?: Diagram;
  /** The texts have formatting, so they are HTML. */
  isHtml: boolean;
  /** For each list, what is said of its marking. It is absent until there is something to say. */
  markings?: ListMarking[];
  /** For each list, its place when the form was opened, or -1. It is absent until gaps come or go. */
  places?: number[];
  /** The lists of gaps that were deleted, the latest last. They come back with their gaps. */
  deleted?: GapAnswers[];
}

export interface GapAnswers {
  options: Option[];
  place: number;
  marking?: ListMarking;
}

export const GAP = /_{3,}/g;

export const gapsIn = (prompt: string) => prompt.match(GAP)?.length ?? 0;

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function toText(parts: Prose, isHtml: boolean): string {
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

export function asParsed(question: BankQuestion): ParsedQuestion {
  const { figure, topic, level, seconds, template } = question;
  const { prompt, key, working } = asWritten(question);
  return {
    prompt,
    key,
    figure,
    explanation: working[0],
    topic,
    level,
    seconds: String(seconds ?? ''),
    ...(template && {
      variables: template.variables,
      diagram: template.diagram,
      marking: markingsOfTemplate(question),
    }),
  };
}

export const isParsedTemplate = (parsed: ParsedQuestion) =>
  isTemplate(parsed, [parsed.prompt, parsed.key, parsed.explanation]);

/** A plain key knows its own kind and form. A template's does not, so its form must hold them. */
function markingsOf(parsed: ParsedQuestion, isHtml: boolean): ListMarking[] {
  const given = isParsedTemplate(parsed) ? parsed.marking : undefined;
  return listsOf(parsed.key).map((key, at) => {
    const mistakes = mistakesIn(key).map((each) =>
      asTypedMistake(each, (parts) => toText(parts, isHtml).trim()),
    );
    return { ...given?.[at], ...(mistakes.length && { mistakes }) };
  });
}

export function formOfParsed(parsed: ParsedQuestion): Form {
  const { prompt, key, explanation = [], topic = '', level = '', seconds = '' } = parsed;
  const picture = pictureUnder(prompt);
  const words = picture ? prompt.slice(0, -1) : prompt;
  const inKey = listsOf(key).flatMap((each) =>
    'choices' in each
      ? [...each.choices, ...(each.feedback ?? [])]
      : mistakesIn(each).map(({ feedback = [] }) => feedback),
  );
  const isHtml = [words, explanation, ...inKey].some(hasMarkup);
  const lists = listsOf(key).map((each) => optionsOf(each, isHtml));
  const markings = markingsOf(parsed, isHtml);
  return {
    prompt: toText(words, isHtml).trim(),
    answers: (lists.length ? lists : [[]]).map((list) => (list.length ? list : blankAnswers())),
    explanation: toText(explanation, isHtml).trim(),
    topic: topic.trim(),
    level: parseLevel(level) ?? '',
    seconds,
    picture,
    isHtml,
    ...(isParsedTemplate(parsed) && { variables: parsed.variables, diagram: parsed.diagram }),
    ...(markings.some((each) => Object.keys(each).length) && { markings }),
  };
}

export const formOf = (question: BankQuestion) => formOfParsed(asParsed(question));

/** A diagram that has yet to be written is none. */
export const diagramOf = ({ diagram }: Form) => (diagram?.shapes.trim() ? diagram : undefined);

/** Gives each text of the form that may hold `[[a*b]]`. */
export const textsInForm = ({
  prompt,
  answers,
  markings = [],
  explanation,
  picture,
  diagram,
}: Form) => [
  prompt,
  ...[...answers, ...markings.map(({ mistakes = [] }) => mistakes)]
    .flat()
    .flatMap(({ text, feedback = '' }) => [text, feedback]),
  explanation,
  picture?.alt ?? '',
  diagram?.shapes ?? '',
  diagram?.alt ?? '',
];

/** Such a form is read as a template, which takes too long to be done at every key. */
export const isTemplateForm = (form: Form) => !!form.variables?.trim() || !!diagramOf(form);

export const usesVariables = (form: Form) => textsInForm(form).some((text) => text.includes('[['));

/** There is something to deal, as there is not while no text uses the variables. */
export const isDealtForm = (form: Form) =>
  !!diagramOf(form) || (isTemplateForm(form) && usesVariables(form));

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
export function isBlankForm(form: Form): boolean {
  const { topic, level, seconds, variables, picture } = form;
  return !picture && ![...textsInForm(form), topic, level, seconds, variables].join('').trim();
}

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
