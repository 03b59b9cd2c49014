// Reads other people's JSON: questions with a list of options, under whatever names and groups.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import { choiceKey, indexOfLetter } from '../keys.js';
import { parseLevel } from '../levels.js';
import { isPositional } from '../positional.js';
import { checkChoiceCount, flaw, skip } from '../skips.js';
import { decodeEntities } from '../tree.js';
import { typedKey } from '../typed-key.js';
import type { Entry } from './entries.js';
import { fieldNamed, NAMES, textNamed } from './field-names.js';
import type { Found } from './groups.js';
import { readOwnQuestion } from './own.js';
import { looksLikePlace, namesAPlace, Places } from './places.js';
import { proseReader } from './texts.js';
import { isFields, textAt } from './values.js';

/** Only Chalkplay's own form has these. */
const OWN_FIELDS = ['gaps', 'range', 'tolerance', 'exactCase', 'ordered'];
const OWN_KINDS = /^(drag|number|point|line|text|expression|quantity|date)$/;

const isOwn = (given: unknown, { options }: Entry) =>
  isFields(given) &&
  ((isFields(given.prompt) && 'html' in given.prompt) ||
    (!('options' in given) && OWN_FIELDS.some((name) => name in given)) ||
    (!options.length && OWN_KINDS.test(textAt(given, 'kind'))));

/** Options that start `A.`, `B.` and so on lose those letters, which shuffling would put out of order. */
function withoutLetters(texts: string[]): string[] {
  const matches = texts.map((text) => /^\(?([a-z])[.):]\s+([^]+)/i.exec(text));
  if (!matches.every((match, at) => match && indexOfLetter(match[1]!) === at)) return texts;
  const bare = matches.map((match) => match![2]!);
  return bare.some(isPositional) ? texts : bare;
}

/** Several letters may share one string, as in `A, C`. An answer may also leave out its option's letter. */
function withAnswersAsOptionsHaveThem(entry: Entry): Entry {
  const texts = entry.options.map(({ text }) => text);
  const bare = withoutLetters(texts);
  const answers = entry.answers.flatMap((answer) => {
    if (typeof answer !== 'string' || !texts.length || texts.includes(answer)) return answer;
    if (/^[a-h](\s?[,;]\s?[a-h]){1,7}$/i.test(answer)) return answer.split(/\s?[,;]\s?/);
    return looksLikePlace(answer) ? answer : (texts[bare.indexOf(answer)] ?? answer);
  });
  return { ...entry, answers };
}

/** Many files set an image or a sound to a word such as `none` where there is no such thing. */
const addressNamed = (entry: Entry, pattern: RegExp) => {
  const address = textNamed(entry.fields, pattern);
  return /[./]/.test(address) && !/^n\/a$/i.test(address) ? address : '';
};

class OptionsReader {
  private readonly toProse;

  constructor(
    found: Found[],
    private readonly places: Places,
    private readonly collector: Collector,
  ) {
    this.toProse = proseReader(found, collector.rich);
  }

  read({ given, entry, topic, level, passage }: Found): ParsedQuestion {
    if (!entry) skip('malformed');
    if (isOwn(given, entry)) {
      const question = readOwnQuestion(given, this.collector);
      return { ...question, topic: question.topic || topic, level: question.level || level };
    }
    const { fields, prompt } = entry;
    if (!prompt) flaw('noPrompt');
    if (addressNamed(entry, NAMES.media)) flaw('media');
    const explanation = textNamed(fields, NAMES.explanation);
    // A game's own levels, such as 1 to 15, are no fault of the file's.
    const levels = [textNamed(fields, NAMES.level), level];
    return {
      prompt: this.promptOf(entry, passage),
      key: entry.options.length ? this.choiceKeyOf(entry) : this.typedKeyOf(entry),
      explanation: this.collector.rich.feedback(() => this.toProse(explanation, entry)),
      topic: decodeEntities(textNamed(fields, NAMES.topic)) || topic,
      level: levels.find((each) => each && parseLevel(each)),
      seconds: textNamed(fields, NAMES.seconds),
    };
  }

  private promptOf(entry: Entry, groupPassage = ''): Prose {
    const { fields, prompt } = entry;
    const passage = textNamed(fields, NAMES.passage) || groupPassage;
    const code = textNamed(fields, NAMES.code);
    const picture = addressNamed(entry, NAMES.picture);
    const block = (tag: string, children: Prose) => [{ tag, children }];
    return [
      ...(passage.includes(' ')
        ? block(
            'div',
            this.collector.rich.repeated(() => this.toProse(passage, entry)),
          )
        : []),
      ...this.toProse(prompt, entry),
      // A field called `code` may be only the question's number.
      ...(/[\s(=;]/.test(code) ? block('pre', [code]) : []),
      ...(picture
        ? block('div', this.collector.rich.picture(picture, textNamed(fields, /^alt$/)))
        : []),
    ];
  }

  private typedKeyOf(entry: Entry): GapKey {
    const { answers, hasUnknownList } = entry;
    const [first = ''] = answers;
    if (looksLikePlace(first) && (hasUnknownList || namesAPlace(entry)))
      flaw(EXPORTS.noOptions, { text: String(first) });
    return typedKey(answers.map(String), this.collector.t);
  }

  private choiceKeyOf(entry: Entry): GapKey {
    const { rich } = this.collector;
    const { options, answers, fields } = entry;
    checkChoiceCount(options.length);
    const isFlagged = options.some(({ isRight }) => isRight);
    const rights = isFlagged ? [] : answers.map((answer) => this.places.indexOf(entry, answer));
    const texts = withoutLetters(options.map(({ text }) => text));
    const choices = options.map(({ isRight, feedback = '', picture }, at) => ({
      text: [...this.toProse(texts[at]!, entry), ...(picture ? rich.picture(picture) : [])],
      isRight: isRight || rights.includes(at),
      feedback: rich.feedback(() => this.toProse(feedback, entry)),
    }));
    // Open Trivia lists the right one of True and False first, and they are not shuffled.
    if (texts.length === 2 && /^false,true$/i.test(String(texts))) choices.reverse();
    const keepsLetters = /^\(?a[.):]\s/i.test(texts[0]!) && /^\(?b[.):]\s/i.test(texts[1] ?? '');
    const isOrdered =
      keepsLetters ||
      !!fieldNamed(fields, /^shuffle(answers|options)?$/, (value) => value === false);
    return choiceKey(choices, choices.filter(({ isRight }) => isRight).length > 1, isOrdered);
  }
}

/** Lists of one length, three or more, in every question are options, even if nothing says which is right. */
export function hasUnmarkedOptions(found: Found[]): boolean {
  const entries = found.flatMap(({ entry }) => entry ?? []);
  const length = entries[0]?.answers.length ?? 0;
  return (
    entries.length > 1 &&
    length > 2 &&
    entries.every((entry) => !entry.options.length && entry.answers.length === length)
  );
}

export function readOptions(given: Found[], collector: Collector): void {
  collector.expect(given.length);
  const areUnmarked = hasUnmarkedOptions(given);
  const prepared = (entry: Entry): Entry =>
    areUnmarked
      ? { ...entry, options: entry.answers.map((text) => ({ text: String(text) })), answers: [] }
      : withAnswersAsOptionsHaveThem(entry);
  const found = given.map((each) => ({ ...each, entry: each.entry && prepared(each.entry) }));
  const places = new Places(found.flatMap(({ entry }) => entry ?? []));
  if (places.isJudged) collector.warn(EXPORTS.judgedBase.with({ first: places.first! }));
  const reader = new OptionsReader(found, places, collector);
  found.forEach((each, at) =>
    collector.add(
      'question',
      at + 1,
      () => reader.read(each),
      () => ({ prompt: each.entry?.prompt ?? '' }),
    ),
  );
}
