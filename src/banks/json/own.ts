// Reads Chalkplay's own JSON format, which docs/questions.schema.json describes.
import { amountIn } from '../../engine/questions/amount-keys.js';
import { dragged } from '../../engine/questions/families/parts.js';
import { isOnGrid, samePoint } from '../../engine/questions/placing.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Condition, Diagram, GapKey, Key, Point } from '../../engine/questions/question.js';
import type { Marking } from '../answers/kinds.js';
import { amountsKey } from '../answers/amounts.js';
import type { Collector, ParsedQuestion, ReaderContext } from '../collector.js';
import { choiceKey, gapsKey, keyAsWritten, mathsKey, textKey } from '../keys.js';
import { refusal } from '../limits.js';
import { numberKey } from '../number-key.js';
import { gapMark, plainProse, type RichText } from '../rich-text.js';
import { typedKey } from '../typed-key.js';
import { checkChoiceCount, flaw, skip } from '../skips.js';
import { trueFalseKeyFromWord } from '../true-false.js';
import { isTemplate } from '../variables/signs.js';
import { WORDS } from '../wording.js';
import { isFields, listOf, textAt, type Fields } from './values.js';

/** The answers of these kinds are kept as they were written, and the collector makes their keys. */
const WRITTEN_KINDS = /^(text|expression|quantity|date)$/;

function textOf(value: unknown, field: string): string {
  if (typeof value !== 'object' || !value) return String(value ?? '');
  flaw('badField', { field, wanted: WORDS.textOrNumber });
  return JSON.stringify(value);
}

function toProse(
  value: unknown,
  field: string,
  rich: RichText,
  change = (text: string) => text,
): Prose {
  return isFields(value) && 'html' in value
    ? rich.html(change(textOf(value.html, field)))
    : plainProse(change(textOf(value, field)));
}

/** One point is to be placed exactly. Two give a line, on which the pupil may place any two. */
export function draggedKey(answer: unknown): Key {
  const example = listOf(answer) as Point[];
  const isPoint = (point: unknown) =>
    Array.isArray(point) && point.length === 2 && isOnGrid(point as Point);
  const [first, second, third] = example;
  if (!first || third || !example.every(isPoint) || (second && samePoint(first, second))) {
    flaw('badPlacing');
    const points = (example.some(Array.isArray) ? example : [example])
      .map((point) => listOf(point).map(Number))
      .filter((point) => point.length === 2 && point.every(Number.isFinite)) as Point[];
    return { kind: 'drag', handles: [], condition: { is: 'one-of', points }, example: points };
  }
  const condition: Condition = second
    ? { is: 'on-line', through: [first, second] }
    : { is: 'one-of', points: example };
  return dragged({ labels: second ? ['A', 'B'] : ['P'], condition, example, values: {} })!.key;
}

/** The answers may have a unit or a label, as `5 cm` and `x = 1.4` have. */
function keyWithin(texts: string[], tolerance: string): GapKey {
  const written = texts.map((text) => (Number(tolerance) ? `${text} ± ${tolerance}` : text));
  const amounts = written.flatMap((text) => amountIn(text) ?? []);
  const saysMore =
    amounts.length === texts.length && amounts.some(({ unit, label }) => unit ?? label);
  return saysMore
    ? amountsKey(amounts, written)
    : numberKey(texts.map((value) => ({ value, tolerance })));
}

/** The answers stay as they were written, with any tolerance or range put into them. */
function keyToDeal(texts: string[], { tolerance, range, exactCase }: Fields): GapKey {
  const margin = textOf(tolerance, 'tolerance');
  const ends = listOf(range).map((end) => textOf(end, 'range'));
  if (ends.length) return textKey([ends.join('..')]);
  const hasMargin = margin && Number(margin) !== 0;
  const written = texts.map((text) => (hasMargin ? `${text} ± ${margin}` : text));
  return textKey(written, exactCase === true ? { exactCase } : {});
}

/** What is said about particular wrong answers. */
function mistakesIn({ mistakes }: Fields, rich: RichText) {
  checkChoiceCount(listOf(mistakes).length);
  return listOf(mistakes)
    .filter(isFields)
    .map(({ answer, feedback }) => ({
      answer: isFields(answer) ? String(answer.html) : textOf(answer, 'mistakes'),
      feedback: rich.feedback(() => toProse(feedback, 'feedback', rich)),
    }));
}

function keyOf(fields: Fields, context: ReaderContext, hasVariables: boolean): GapKey {
  const key = plainKeyOf(fields, context, hasVariables);
  if (key.kind === 'choice') return key;
  const after = listOf(fields.answer ?? fields.answers).length;
  const mistakes = mistakesIn(fields, context.rich).flatMap(({ answer, feedback }) => {
    if (!answer.trim()) return [];
    const typed = hasVariables ? undefined : typedKey([answer], context.t);
    const wrong = typed && typed.kind !== 'choice' ? typed : textKey([answer]);
    return { key: wrong, after, feedback };
  });
  return mistakes.length ? { ...key, mistakes } : key;
}

function plainKeyOf(fields: Fields, { rich, t }: ReaderContext, hasVariables: boolean): GapKey {
  const {
    kind,
    answer = fields.answers,
    wrong,
    choices,
    tolerance,
    range,
    exactCase,
    ordered,
  } = fields;
  const rights = listOf(answer);
  checkChoiceCount(Math.max(rights.length, listOf(choices ?? wrong).length));
  if (wrong || choices) {
    const nameOf = (choice: unknown) => (isFields(choice) ? String(choice.html) : String(choice));
    const given = choices ? listOf(choices) : [...rights, ...listOf(wrong)];
    const rightNames = new Set(rights.map(nameOf));
    const names = new Set(given.map(nameOf));
    const missing = rights.filter((right) => !names.has(nameOf(right)));
    // With variables, which of the choices it is will be known only when it is dealt.
    if (missing.length && !hasVariables) flaw('badKey', { text: nameOf(missing[0]) });
    const mistakes = mistakesIn(fields, rich);
    const options = [...given, ...missing].map((choice) => ({
      text: toProse(choice, 'choices', rich),
      isRight: rightNames.has(nameOf(choice)),
      feedback: mistakes.find(({ answer }) => answer === nameOf(choice))?.feedback,
    }));
    return choiceKey(options, kind === 'choices' || rights.length > 1, ordered === true);
  }
  const texts = rights.map((right) => textOf(right, 'answer'));
  if (hasVariables) return keyToDeal(texts, fields);
  if (range)
    return numberKey([
      {
        value: texts[0],
        least: textOf(listOf(range)[0], 'range'),
        most: textOf(listOf(range)[1], 'range'),
      },
    ]);
  if (kind === 'number' || tolerance) return keyWithin(texts, textOf(tolerance, 'tolerance'));
  if (WRITTEN_KINDS.test(textAt(kind)) || exactCase)
    return textKey(texts, { exactCase: exactCase === true });
  if (!kind) return typedKey(texts, t);
  const [text = ''] = texts;
  const isMaths = kind === 'point' || kind === 'line';
  const key = isMaths
    ? mathsKey(kind, text)
    : kind === 'true-false' && trueFalseKeyFromWord(text, t);
  if (key) return key;
  flaw(isMaths ? 'unreadable' : 'unsupported', { text, kind: textOf(kind, 'kind') });
  return keyAsWritten(texts);
}

const markingOf = (fields: unknown): Marking => ({
  kind: textAt(fields, 'kind') || undefined,
  form: textAt(fields, 'form') || undefined,
});

/** They may be given as a list, with one statement in each. */
const variablesIn = ({ variables }: Fields) =>
  listOf(variables)
    .map((each) => textOf(each, 'variables'))
    .join('\n');

/** Another program's field of this name is a picture's address, which has no spaces. */
function diagramIn(fields: Fields): Diagram | undefined {
  const shapes = textAt(fields, 'diagram').trim();
  return /^\p{L}[\p{L}\d-]*\s.*\d|\[\[/su.test(shapes)
    ? { shapes, alt: textAt(fields, 'alt') }
    : undefined;
}

export function readOwnQuestion(fields: unknown, context: ReaderContext): ParsedQuestion {
  const { rich } = context;
  if (!isFields(fields)) skip('malformed');
  const { prompt = fields.question, gaps, kind, image, alt } = fields;
  const diagram = diagramIn(fields);
  const hasVariables = isTemplate({ variables: fields.variables, diagram }, fields);
  const variables = hasVariables ? variablesIn(fields) : textAt(fields, 'variables');
  let count = 0;
  const words = toProse(prompt, 'prompt', rich, (text) =>
    gaps ? text.replace(/_{3,}/g, () => gapMark(count++)) : text,
  );
  checkChoiceCount(listOf(gaps).length);
  const gapKeys = listOf(gaps).map((gap) =>
    keyOf(isFields(gap) ? gap : { answer: gap }, context, hasVariables),
  );
  const readKey = (): Key => {
    if (gaps) return gapsKey(gapKeys);
    return kind === 'drag' ? draggedKey(fields.answer) : keyOf(fields, context, hasVariables);
  };
  return {
    prompt: image
      ? [
          ...words,
          { tag: 'div', children: rich.picture(textOf(image, 'image'), textOf(alt, 'alt')) },
        ]
      : words,
    key: readKey(),
    variables,
    diagram,
    marking: (gaps ? listOf(gaps) : [fields]).map(markingOf),
    explanation: rich.feedback(() => toProse(fields.explanation, 'explanation', rich)),
    topic: textOf(fields.topic, 'topic'),
    level: textOf(fields.level, 'level'),
    seconds: textOf(fields.seconds, 'seconds'),
  };
}

function remainsOf(fields: unknown) {
  const prompt = isFields(fields) ? (fields.prompt ?? fields.question) : fields;
  return { prompt: typeof prompt === 'string' ? prompt : '' };
}

export function readJson(data: unknown, collector: Collector): void {
  const questions = isFields(data) ? data.questions : data;
  if (!Array.isArray(questions)) throw refusal('noList');
  collector.expect(questions.length);
  questions.forEach((fields, at) =>
    collector.add(
      'question',
      at + 1,
      () => readOwnQuestion(fields, collector),
      () => remainsOf(fields),
    ),
  );
}
