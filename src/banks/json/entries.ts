// Finds the parts of one question in other people's JSON. What its answer means is decided later.
import { fieldNamed, filledFields, NAMES, type Field } from './field-names.js';
import {
  isTrue,
  LONGEST_LIST,
  optionOf,
  optionsIn,
  separateOptions,
  textField,
  type JsonOption,
} from './option-lists.js';
import { isFields, isScalar, isString, listOf, type Fields } from './values.js';

export type Answer = string | number | boolean;

export interface Entry {
  fields: Field[];
  prompt: string;
  options: JsonOption[];
  /** The list or map that the options came from. */
  list?: unknown;
  /** The options came from fields such as `option1`, which suggests that positions count from 1. */
  isNumbered: boolean;
  answers: Answer[];
  /** The plain name of the field that gave the answers. */
  answerName: string;
  /** It has a list that might be its options, under a name that is not known. */
  hasUnknownList: boolean;
}

const MOST_UNKNOWN_LISTS = 10;

/** Fields such as `pick1` and `pick2` are a list too. */
function hasNumberedFields(fields: Field[]): boolean {
  const names = new Set(fields.map(([name]) => name));
  return fields.some(([name]) => name.endsWith('1') && names.has(`${name.slice(0, -1)}2`));
}

const isFlag = (value: unknown) => isScalar(value) && /^(true|false)$/i.test(String(value));
const isSeveral = (value: unknown) =>
  Array.isArray(value) ? value.length > 1 : isFields(value) && Object.keys(value).length > 1;

/** A key may also be a list or a map with a flag for each option, or a copy of the right option. */
function answersIn(value: unknown, options: JsonOption[]): Answer[] {
  if (isFields(value) && isSeveral(value) && Object.values(value).every(isFlag))
    return Object.keys(value)
      .filter((name) => isTrue(value[name]))
      .map((name) => name.replace(/_?correct$/i, ''));
  const list = listOf(value).slice(0, LONGEST_LIST);
  if (
    list.length > 1 &&
    list.length === options.length &&
    list.every((each) => typeof each === 'boolean')
  ) {
    options.forEach((option, at) => (option.isRight = list[at]));
    return [];
  }
  return list.map((each) => {
    if (isScalar(each)) return each;
    const { text, label = '' } = optionOf(each);
    return text || label;
  });
}

function promptIn(fields: Field[], isAnswered: boolean): string {
  const named = fieldNamed(
    fields,
    NAMES.prompt,
    (value) => isString(value) || isFields(value),
  )?.[1];
  if (isFields(named)) return String(textField(filledFields(named))?.[1] ?? '');
  if (named !== undefined) return String(named);
  if (!isAnswered) return '';
  const texts = fields.filter((field): field is [string, string] => isString(field[1]));
  const loose = texts.filter(([name]) => NAMES.loosePrompt.test(name));
  const isAsking = ([, text]: [string, string]) => /[?？]$/.test(text.trimEnd());
  const body = loose.find(([name]) => !NAMES.groupName.test(name));
  return (loose.find(isAsking) ?? body ?? loose[0] ?? texts.find(isAsking))?.[1] ?? '';
}

const isAsked = (value: unknown) => isFields(value) && !!promptIn(filledFields(value), false);

/** `answers` is the list of options only if something else says which of them is right. */
function optionsField(fields: Field[]): Field | undefined {
  const lists = fields.filter(([name, value]) => NAMES.options.test(name) && isSeveral(value));
  const hasOtherKey = (list: Field) =>
    fields.some((field) => field !== list && NAMES.key.test(field[0])) ||
    optionsIn(list[1]).some(({ isRight, label }) => isRight !== undefined || label);
  return lists.find(([name]) => !NAMES.key.test(name)) ?? lists.slice(0, 1).find(hasOtherKey);
}

export function entryOf(given: Fields): Entry {
  const fields = filledFields(given);
  const list = optionsField(fields);
  let options = list ? optionsIn(list[1]) : separateOptions(fields);
  const isNumbered = !list && options.length > 0;
  const keys = fields.filter((field) => field !== list && NAMES.key.test(field[0]));
  // Of an answer's text and its position, the text leaves no doubt.
  const texts = new Set(options.map(({ text }) => text));
  const key =
    keys.find(
      ([, value]) => isString(value) && texts.has(value) && !/^(\d+|[a-h])$/i.test(value),
    ) ??
    keys.find(([name]) => !name.startsWith('solu')) ??
    keys[0] ??
    (isNumbered ? undefined : fields.find(([name]) => name === 'a'));
  let answers = answersIn(key?.[1], options);

  const wrongs = fields
    .filter(([name]) => NAMES.wrong.test(name))
    .flatMap(([, value]) => optionsIn(value));
  if (!options.length && wrongs.length) {
    const rights = answers.map((answer) => ({ text: String(answer), isRight: true }));
    options = [...rights, ...wrongs.map((wrong) => ({ ...wrong, isRight: false }))];
    answers = [];
  }
  const unknown = fields.filter(
    (field) =>
      !options.length && field !== key && isSeveral(field[1]) && !NAMES.otherList.test(field[0]),
  );
  const holdsAnswer = ([, value]: Field) =>
    isString(answers[0]) && optionsIn(value).some(({ text }) => text === answers[0]);
  const isFlagged = ([, value]: Field) =>
    !key &&
    !!promptIn(fields, false) &&
    optionsIn(value).some(({ isRight }) => isRight) &&
    !listOf(value).some(isAsked);
  // A plain `answer` could be what the list adds up to, but `correct` can only pick from it.
  const isPointedAt = ([, value]: Field) =>
    unknown.length === 1 &&
    /^(correct|right)(index|option|choice)?$/.test(key?.[0] ?? '') &&
    typeof answers[0] === 'number' &&
    listOf(value).every(isString);
  const unnamed = unknown
    .slice(0, MOST_UNKNOWN_LISTS)
    .find((field) => holdsAnswer(field) || isFlagged(field) || isPointedAt(field));
  if (unnamed) options = optionsIn(unnamed[1]);
  return {
    fields,
    prompt: promptIn(fields, options.length > 0 || answers.length > 0),
    options,
    list: (list ?? unnamed)?.[1],
    isNumbered,
    answers,
    answerName: key?.[0] ?? '',
    hasUnknownList: !options.length && (unknown.length > 0 || hasNumberedFields(fields)),
  };
}
