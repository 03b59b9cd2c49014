// Reads a list of options, whether they are strings, objects, a map or a field for each.
import { LIMITS } from '../limits.js';
import { fieldNamed, filledFields, NAMES, textNamed, type Field } from './field-names.js';
import { isFields, isScalar, isString, listOf } from './values.js';

export interface JsonOption {
  text: string;
  /** The letter or id by which an answer may name it. */
  label?: string;
  /** It is absent where the option does not say. */
  isRight?: boolean;
  feedback?: string;
  picture?: string;
}

/** A list is cut here, which is enough for it to be skipped as too long. */
export const LONGEST_LIST = 3 * LIMITS.choices;

export const isTrue = (value: unknown) =>
  isScalar(value) && /^(true|1|yes|y|s[ií])$/i.test(String(value));

const NOT_TEXT = [
  NAMES.optionLabel,
  NAMES.flag,
  NAMES.feedback,
  NAMES.picture,
  NAMES.media,
  /id$|type/,
];

/** A label such as `A` is the option's text only if it has no other. */
export function textField(fields: Field[]): Field | undefined {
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

export function optionOf(value: unknown, label?: string): JsonOption {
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

export function optionsIn(value: unknown): JsonOption[] {
  if (!isFields(value))
    return listOf(value)
      .slice(0, LONGEST_LIST)
      .map((each) => optionOf(each));
  const pairs = Object.entries(value).slice(0, LONGEST_LIST);
  if (pairs.every(([, each]) => typeof each === 'boolean'))
    return pairs.map(([text, isRight]) => ({ text, isRight: isRight === true }));
  return pairs.map(([label, each]) => optionOf(each, label));
}

export function separateOptions(fields: Field[]): JsonOption[] {
  const options = fields.flatMap(([name, value]) => {
    const match = NAMES.oneOption.exec(name);
    if (!match || Array.isArray(value)) return [];
    return { ...optionOf(value, name), place: parseInt(match[1] ?? match[2]!, 36) };
  });
  return options.length > 1 ? options.sort((a, b) => a.place - b.place) : [];
}
