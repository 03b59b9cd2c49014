// Finds the questions in JSON of any shape, with the topic and level of the groups that hold them.
import { parseLevel } from '../levels.js';
import { LIMITS, refusal } from '../limits.js';
import { entryOf, type Entry } from './entries.js';
import { NAMES, plainName, textNamed } from './field-names.js';
import { isFields, type Fields } from './values.js';

interface Group {
  topic?: string;
  level?: string;
  /** The text that all its questions are about. */
  passage?: string;
}

/** Something that stands where a question would. It has no entry if it is not an object. */
export interface Found extends Group {
  given: unknown;
  entry?: Entry;
}

/** A file with more objects and lists than this has too many questions, or holds something else. */
const MOST_VISITS = 15 * LIMITS.questions;
const MOST_COLUMNS = 20;

function groupNamed(name: string, outer: Group): Group {
  const level = name.replaceAll('_', ' ');
  if (/\D/.test(name) && parseLevel(level)) return { ...outer, level };
  return NAMES.wrapper.test(plainName(name)) ? outer : { ...outer, topic: name };
}

const isQuestion = ({ prompt, options, answers }: Entry) =>
  answers.length > 0 ? !!prompt || options.length > 0 : !!prompt && options.length > 0;

/** A file may keep its questions, their options and their answers in lists of one length. */
function rowsOf(fields: Fields): Fields[] | undefined {
  const lists = Object.entries(fields).filter((field): field is [string, unknown[]] =>
    Array.isArray(field[1]),
  );
  const prompts = lists.find(
    ([name, [first]]) =>
      /^(questions?|ques|prompts?)$/.test(plainName(name)) && typeof first === 'string',
  );
  if (!prompts || lists.length > MOST_COLUMNS) return undefined;
  const columns = lists.filter((list) => list !== prompts && list[1].length === prompts[1].length);
  if (!columns.length) return undefined;
  if (prompts[1].length > LIMITS.questions) throw refusal('tooMany');
  return prompts[1].map((question, at) => ({
    question,
    ...Object.fromEntries(columns.map(([name, list]) => [name, list[at]])),
  }));
}

export function findQuestions(data: unknown): Found[] {
  let visits = 0;

  function visit(value: unknown, group: Group, depth: number): Found[] {
    if (typeof value !== 'object' || !value) return [];
    if (depth > LIMITS.depth) throw refusal('tooDeep');
    if (++visits > MOST_VISITS) throw refusal('tooMany');
    if (!isFields(value)) return visitList(value as unknown[], group, depth);
    if (Object.keys(value).length > MOST_VISITS) throw refusal('tooMany');
    const rows = rowsOf(value);
    if (rows) return visitList(rows, group, depth);
    const entry = entryOf(value);
    const { fields } = entry;
    const inner = {
      topic: textNamed(fields, NAMES.topic) || textNamed(fields, NAMES.groupName) || group.topic,
      level: textNamed(fields, NAMES.level) || group.level,
      passage: textNamed(fields, NAMES.passage) || textNamed(fields, NAMES.prompt) || group.passage,
    };
    // A quiz may have a title and options of its own, so what it holds is looked at first.
    const found = Object.entries(value).flatMap(([name, each]) => {
      if (typeof each !== 'object' || (each === entry.list && isQuestion(entry))) return [];
      // A question may be the name of what answers it.
      const named = isFields(each) && name.endsWith('?') ? { question: name, ...each } : each;
      return visit(named, groupNamed(named === each ? name : '', inner), depth + 1);
    });
    const isGroup = found.some(
      (each) => !isQuestion(entry) || (each.entry && isQuestion(each.entry)),
    );
    if (isGroup) return found;
    return entry.prompt || isQuestion(entry) ? [{ ...group, given: value, entry }] : [];
  }

  /** What stands in a list beside questions is meant for one too, and so is not passed over in silence. */
  function visitList(list: unknown[], group: Group, depth: number): Found[] {
    const found = list.map((each) =>
      typeof each === 'object' ? visit(each, group, depth + 1) : undefined,
    );
    if (!found.some((inner, at) => inner?.[0] && inner[0].given === list[at]))
      return found.flatMap((inner) => inner ?? []);
    if (list.length > LIMITS.questions) throw refusal('tooMany');
    return list.flatMap((given, at) =>
      found[at]?.length
        ? found[at]
        : { ...group, given, entry: isFields(given) ? entryOf(given) : undefined },
    );
  }

  return visit(data, {}, 0);
}
