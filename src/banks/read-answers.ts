// Turns each list of answers in the editor's form into a key.
import type { BankQuestion, GapKey, Key } from '../engine/questions/question.js';
import { formSetIn } from './answers/forms.js';
import type { Marking } from './answers/kinds.js';
import type { Option, Remains } from './collector.js';
import { listsOf } from '../engine/questions/lists.js';
import { asParsed, formOfParsed, isFilled, isParsedTemplate, type Form } from './editing.js';
import { asTypedMistake, mistakesIn } from './form-markings.js';
import { draggedKey } from './json/json.js';
import { choiceKey, textKey } from './keys.js';
import { withMistakes, type FormReader } from './read-mistakes.js';
import { skip } from './skips.js';
import { typedKey } from './typed-key.js';

/** What a form was opened on, if it was not blank. */
export interface Original {
  question?: BankQuestion;
  skipped?: Remains;
}

/** With only right answers in a list, the pupil types. */
export const isTyped = (options: Option[]) =>
  isFilled(options) && options.every(({ text, isRight }) => isRight || !text.trim());

/** The kind is told afresh, unless the teacher has named one. Words keep the rules that they had. */
function keyOfTyped(options: Option[], reader: FormReader, kind?: string, old?: Key): GapKey {
  const texts = options.flatMap(({ text }) => text.trim() || []);
  const key = kind || reader.isTemplate ? textKey(texts) : typedKey(texts, reader.t);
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

/**
 * Answers that were not touched keep their key, which may say more than the form can. The keys of a
 * question that was skipped may be flawed, so they are checked first.
 */
export function listReader(form: Form, reader: FormReader, { question, skipped }: Original) {
  const before = question ? asParsed(question) : skipped?.draft;
  const oldForm = before && formOfParsed(before);
  const oldKeys = before ? listsOf(before.key) : [];
  // The keys of a template mean nothing in a plain question, nor the other way round.
  const keepsKeys = !!before && isParsedTemplate(before) === reader.isTemplate;

  function readKey(options: Option[], place: number, kind?: string) {
    const old = oldKeys[place];
    const isUntouched =
      old && keepsKeys && JSON.stringify(options) === JSON.stringify(oldForm!.answers[place]);
    if (isUntouched && question)
      return { key: old, kind: reader.isTemplate ? kind : (kind ?? old.kind) };
    if (old?.kind === 'drag') return { key: draggedKey(pointsIn(options)), kind };
    const key = isTyped(options)
      ? keyOfTyped(options, reader, kind, old)
      : keyOfChoices(options, reader, old);
    // Only a number says more than its answers do: which value in its range is the one to show.
    const isSameNumber = isUntouched && old.kind === 'number' && key.kind === 'number';
    return { key: isSameNumber ? old : key, kind };
  }

  return (options: Option[], at: number): { key: Key; marking: Marking } => {
    const place = form.places?.[at] ?? at;
    const given = form.markings?.[at] ?? {};
    const old = oldKeys[place];
    const isKindStale = given.isKindTold && !reader.isTemplate;
    const { key, kind } = readKey(options, place, isKindStale ? undefined : given.kind);
    const mistakes = given.dropsMistakes
      ? []
      : (given.mistakes ?? mistakesIn(old).map((each) => asTypedMistake(each, reader.toText)));
    return {
      key: withMistakes(key, mistakes, keepsKeys ? mistakesIn(old) : [], reader),
      marking: {
        kind,
        form: given.form ?? before?.marking?.[place]?.form ?? (old && formSetIn(old)),
      },
    };
  };
}
