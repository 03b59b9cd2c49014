// Tells Chalkplay's own JSON form from other people's, which has options and an answer that names one.
import type { Collector } from '../collector.js';
import { refusal } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import { isTemplate } from '../variables/signs.js';
import { entryOf, type Answer, type Entry } from './entries.js';
import { findQuestions } from './groups.js';
import { hasUnmarkedOptions, readOptions } from './options.js';
import { readJson } from './own.js';
import { looksLikePlace } from './places.js';
import { decodedTrivia } from './texts.js';
import { isFields, isScalar, listOf, type Fields } from './values.js';

export { draggedKey, readJson } from './own.js';

const isOwnText = (value: unknown) =>
  !isFields(value) || ('html' in value && Object.keys(value).length === 1);

/** Whether reading it as the own form would miss its text, its answer or its options. */
function hasOtherFields(fields: Fields, entry: Entry): boolean {
  const { prompt = fields.question, answer = fields.answers, choices, wrong, gaps } = fields;
  if (gaps || fields.kind === 'drag' || isTemplate({ variables: fields.variables }, fields))
    return false;
  if (entry.prompt && !(isScalar(prompt) || (isFields(prompt) && isOwnText(prompt)))) return true;
  if (entry.answers.length && (answer === undefined || !/^answers?$/.test(entry.answerName)))
    return true;
  if (choices) return entry.options.length > 0 && !listOf(choices).every(isOwnText);
  if (wrong) return false;
  return (
    entry.options.length > 0 ||
    (entry.hasUnknownList && !('prompt' in fields) && entry.answers.some(looksLikePlace))
  );
}

/** In the own form an answer is a choice's text. One that is missing from a list of numbers is only a slip. */
function namesChoiceByPlace(fields: Fields, { options, answers }: Entry): boolean {
  const texts = new Set(options.map(({ text }) => text));
  const isMissing = (answer: Answer) => !texts.has(String(answer));
  const places = answers.filter(looksLikePlace);
  if ('prompt' in fields)
    return places.some(isMissing) && [...texts].some((text) => Number.isNaN(Number(text)));
  const isAmongStrings = typeof listOf(fields.choices)[0] === 'string';
  return places.some(
    (answer) => isMissing(answer) || (isAmongStrings && typeof answer === 'number'),
  );
}

function isOwnForm(questions: unknown[]): boolean {
  const all = questions.filter(isFields).map((given) => ({ given, entry: entryOf(given) }));
  if (all.some(({ given, entry }) => hasOtherFields(given, entry))) return false;
  const hasPrompts = all.some(({ given }) => 'prompt' in given);
  if (!hasPrompts && hasUnmarkedOptions(all)) return false;
  const withChoices = all.filter(
    ({ given }) => given.choices && !isTemplate({ variables: given.variables }, given),
  );
  const byPlace = withChoices.filter(({ given, entry }) => namesChoiceByPlace(given, entry));
  if (byPlace.length && (!hasPrompts || 2 * byPlace.length >= withChoices.length)) return false;
  return hasPrompts || all.some(({ given }) => 'question' in given);
}

function read(data: unknown, collector: Collector): void {
  const questions = isFields(data) ? data.questions : data;
  const isList = Array.isArray(questions);
  if (isList) collector.expect(questions.length);
  const found = isList && isOwnForm(questions) ? [] : findQuestions(decodedTrivia(data));
  if (found.length) readOptions(found, collector);
  else if (isList) readJson(questions, collector);
  else throw refusal('noList');
}

/** A reader that knows the file's format by name is surer. */
export const claim = (data: unknown): Claim => ({
  sureness: SURENESS.likely,
  read(collector) {
    read(data, collector);
    return 'json';
  },
});
