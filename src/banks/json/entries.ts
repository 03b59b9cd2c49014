// Finds the parts of one question in other people's JSON. What its answer means is decided later.
import { LIMITS } from '../limits.js';
import { fieldNamed, filledFields, NAMES, type Field } from './field-names.js';
import { isFields, isScalar, listOf, type Fields } from './values.js';

export interface JsonOption {
  text: string;
  /** The letter or id by which an answer may name it. */
  label?: string;
  /** It is absent where the option does not say. */
  isRight?: boolean;
  feedback?: string;
  picture?: string;
}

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

/** A list is cut here, which is enough for it to be skipped as too long. */
const LONGEST_LIST = 3 * LIMITS.choices;

const MOST_UNKNOWN_LISTS = 10;

const isString = (value: unknown) => typeof value === 'string';
const isTrue = (value: unknown) => isScalar(value) && /^(true|1|yes|y|s[ií])$/i.test(String(value));
const isFlag = (value: unknown) => isScalar(value) && /^(true|false)$/i.test(String(value));
const isSeveral = (value: unknown) =>
  Array.isArray(value) ? value.length > 1 : isFields(value) && Object.keys(value).length > 1;

export const textNamed = (fields: Field[], pattern: RegExp) =>
  String(fieldNamed(fields, pattern, (value) => isScalar(value) && value !== false)?.[1] ?? '');

const NOT_TEXT = [
  NAMES.optionLabel,
  NAMES.flag,
  NAMES.feedback,
  NAMES.picture,
  NAMES.media,
  /id$|type/,
];

/** A label such as `A` is the option's text only if it has no other. */
function textField(fields: Field[]): Field | undefined {
  const texts = fields.filter(([name, value]) => NAMES.optionText.test(name) && isScalar(value));
  const words = texts.filter(([, value]) => typeof value !== 'boolean');
  return (
    words.find(([name]) => !NAMES.optionLabel.test(name)) ??
    words.find(([, value]) => isString(value) && !/^[a-h]$/i.test(value)) ??
    words[0] ??
    texts[0] ??
    fields.find(([name, value]) => isString(value) && !NOT_TEXT.some((names) => names.test(name)))
  );
}

function optionOf(value: unknown, label?: string): JsonOption {
  if (Array.isArray(value) && value.length === 2 && typeof value[1] === 'boolean')
    return { text: String(value[0]), isRight: value[1] };
  if (!isFields(value)) return { text: isScalar(value) ? String(value) : '', label };
  const fields = filledFields(value);
  // An option may be written `{"A": "Paris"}`.
  if (fields.length === 1 && /^[a-h]$/.test(fields[0]![0]) && isScalar(fields[0]![1]))
    return { text: String(fields[0]![1]), label: fields[0]![0] };
  const text = textField(fields);
  const others = fields.filter((field) => field !== text);
  const flag = fieldNamed(others, NAMES.flag, isScalar);
  return {
    text: String(text?.[1] ?? ''),
    label: label ?? (textNamed(others, NAMES.optionLabel) || undefined),
    isRight: flag && isTrue(flag[1]),
    feedback: textNamed(others, NAMES.feedback),
    picture: textNamed(others, NAMES.picture),
  };
}

function optionsIn(value: unknown): JsonOption[] {
  if (!isFields(value))
    return listOf(value)
      .slice(0, LONGEST_LIST)
      .map((each) => optionOf(each));
  const pairs = Object.entries(value).slice(0, LONGEST_LIST);
  if (pairs.every(([, each]) => typeof each === 'boolean'))
    return pairs.map(([text, isRight]) => ({ text, isRight: isRight === true }));
  return pairs.map(([label, each]) => optionOf(each, label));
}

function separateOptions(fields: Field[]): JsonOption[] {
  const options = fields.flatMap(([name, value]) => {
    const match = NAMES.oneOption.exec(name);
    if (!match || Array.isArray(value)) return [];
    return { ...optionOf(value, name), place: parseInt(match[1] ?? match[2]!, 36) };
  });
  return options.length > 1 ? options.sort((a, b) => a.place - b.place) : [];
}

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
  const unnamed = unknown
    .slice(0, MOST_UNKNOWN_LISTS)
    .find((field) => holdsAnswer(field) || isFlagged(field));
  if (unnamed) options = optionsIn(unnamed[1]);
  return {
    fields,
    prompt: promptIn(fields, options.length > 0 || answers.length > 0),
    options,
    list: (list ?? unnamed)?.[1],
    isNumbered,
    answers,
    answerName: key?.[0] ?? '',
    hasUnknownList: !options.length && unknown.length > 0,
  };
}
