// Works out which option an answer names. A `2` or a `C` may be an option's text or its place, and
// places count from 0 or from 1, so the whole file is asked how it writes its answers.
import { EXPORTS } from '../export-wording.js';
import { doubt, flaw } from '../skips.js';
import type { Answer, Entry } from './entries.js';
import { NAMES, textNamed } from './field-names.js';
import { folded, indexByLabel, indexByLetter, indexByText } from './look-up.js';

/** The ways to write a place. A file that uses one is taken to keep to it. */
type Notation = 'number' | 'digits' | 'letter';

const NAMES_A_PLACE = /(index|indexes|indices|idx|ids?|key|letter|number|num|no|position)$/;
const COUNTS_FROM_0 = /(index|indexes|indices|idx)$/;
const COUNTS_FROM_1 = /(number|num|no)$/;
/** One way of counting is believed over the other if it has this many times the evidence. */
const CLEAR_MAJORITY = 5;
/** So many answers that all match an option's text are unlikely to do so by chance. */
const ENOUGH_MATCHES = 3;

function notationOf(answer: Answer): Notation | undefined {
  if (typeof answer === 'number') return Number.isInteger(answer) ? 'number' : undefined;
  if (/^\d\d?$/.test(String(answer).trim())) return 'digits';
  return /^[a-z]$/i.test(String(answer).trim()) ? 'letter' : undefined;
}

export const looksLikePlace = (answer: Answer) =>
  notationOf(answer) === 'letter' ||
  (!!notationOf(answer) && Number(answer) >= 0 && Number(answer) < 10);

export const namesAPlace = ({ answerName }: Entry) => NAMES_A_PLACE.test(answerName);

const isAllNumbers = ({ options }: Entry) =>
  options.every(({ text }) => Number.isFinite(Number(text)));

function couldBePlace(entry: Entry, answer: Answer): boolean {
  const notation = notationOf(answer);
  if (!notation) return false;
  if (notation === 'letter') return indexByLetter(entry, answer) >= 0;
  return (
    indexByLabel(entry, answer) >= 0 ||
    (Number(answer) >= 0 && Number(answer) <= entry.options.length)
  );
}

type Key = [entry: Entry, answer: Answer];

function majorityOf(from0: number, from1: number): 0 | 1 | undefined {
  if (from0 === from1) return undefined;
  if (from0 >= CLEAR_MAJORITY * from1) return 0;
  return from1 >= CLEAR_MAJORITY * from0 ? 1 : undefined;
}

/** Whether the explanation names the option at this place, and not the one that it is confused with. */
function isExplained([{ fields, options, answers }]: Key, at: number, other: number): boolean {
  if (answers.length > 1) return false;
  const explanation = folded(textNamed(fields, NAMES.explanation));
  const [named, alsoNamed] = [at, other].map((each) =>
    explanation.includes(folded(options[each]?.text ?? '')),
  );
  return named! && !alsoNamed;
}

export class Places {
  /** What the first option's position is, if that can be told. */
  readonly first?: 0 | 1;
  /** No answer proves how positions count, so `first` rests on lesser signs. */
  readonly isJudged: boolean = false;
  /** The types, as `typeof` names them, of the answers that can only be texts. */
  private readonly textTypes = new Set<string>();
  /** The notations of the answers that can only be places. */
  private readonly notations = new Set<Notation | undefined>();
  private readonly numbersAreLabels: boolean;
  private readonly matchCount: number;

  constructor(entries: Entry[]) {
    const keys = entries.flatMap((entry) =>
      entry.options.length ? entry.answers.map((answer): Key => [entry, answer]) : [],
    );
    const matching = new Set(
      keys.filter((key) => !namesAPlace(key[0]) && indexByText(...key) >= 0),
    );
    this.matchCount = matching.size;
    for (const key of matching) if (!couldBePlace(...key)) this.textTypes.add(typeof key[1]);
    for (const key of keys)
      if (!matching.has(key) && couldBePlace(...key) && !this.isSlip(...key))
        this.notations.add(notationOf(key[1]));

    const numbers = keys.filter(
      (key) =>
        notationOf(key[1]) !== 'letter' &&
        couldBePlace(...key) &&
        !this.isSlip(...key) &&
        (!matching.has(key) || this.meaningOf(...key) === 'place'),
    );
    this.numbersAreLabels = numbers.every((key) => indexByLabel(...key) >= 0);
    if (this.numbersAreLabels) return;
    const count = (test: (key: Key) => boolean) => numbers.filter(test).length;
    const zeros = count(([, answer]) => Number(answer) === 0);
    const lasts = count(([{ options }, answer]) => Number(answer) === options.length);
    this.first = zeros || lasts ? majorityOf(zeros, lasts) : Places.likelyFirst(numbers);
    this.isJudged = this.first !== undefined && !zeros === !lasts;
  }

  private static likelyFirst(keys: Key[]): 0 | 1 | undefined {
    const explained = majorityOf(
      keys.filter((key) => isExplained(key, Number(key[1]), Number(key[1]) - 1)).length,
      keys.filter((key) => isExplained(key, Number(key[1]) - 1, Number(key[1]))).length,
    );
    if (explained !== undefined) return explained;
    if (keys.every(([{ answerName }]) => COUNTS_FROM_0.test(answerName))) return 0;
    return keys.every(([entry]) => entry.isNumbered || COUNTS_FROM_1.test(entry.answerName))
      ? 1
      : undefined;
  }

  /** Gives the index of the option that an answer names, or -1 after a flaw. */
  indexOf(entry: Entry, answer: Answer): number {
    const text = String(answer);
    const byText = indexByText(entry, answer);
    if (byText >= 0 && couldBePlace(entry, answer)) {
      const meaning = this.meaningOf(entry, answer);
      const isSameEitherWay = this.indexByPlace(entry, answer) === byText;
      if (!meaning && !isSameEitherWay) flaw(EXPORTS.textOrPlace, { text });
      if (meaning === 'likely text' && !isSameEitherWay) doubt(EXPORTS.takenAsText, { text });
      if (meaning !== 'place') return byText;
    } else if (byText >= 0) return byText;
    const at = this.isSlip(entry, answer) ? -1 : this.indexByPlace(entry, answer);
    if (at !== undefined && entry.options[at]) return at;
    flaw(at === undefined ? EXPORTS.unknownBase : 'badKey', { text });
    return -1;
  }

  /** Where answers are texts, a number that is not among numbers is a mistake, and no place. */
  private isSlip(entry: Entry, answer: Answer): boolean {
    const isNumber = !!notationOf(answer) && notationOf(answer) !== 'letter';
    return (
      isNumber && !namesAPlace(entry) && this.textTypes.has(typeof answer) && isAllNumbers(entry)
    );
  }

  /** Tells what is meant by an answer that fits both an option's text and a place. */
  private meaningOf(entry: Entry, answer: Answer): 'text' | 'likely text' | 'place' | undefined {
    if (namesAPlace(entry)) return 'place';
    const hasTexts = this.textTypes.has(typeof answer);
    if (this.notations.has(notationOf(answer))) return hasTexts ? undefined : 'place';
    if (hasTexts) return 'text';
    if (typeof answer === 'string') return this.notations.size ? 'likely text' : 'text';
    return !this.notations.size && (this.textTypes.size || this.matchCount >= ENOUGH_MATCHES)
      ? 'likely text'
      : undefined;
  }

  /** It gives nothing if the way of counting cannot be told. */
  private indexByPlace(entry: Entry, answer: Answer): number | undefined {
    const byLabel = indexByLabel(entry, answer);
    const notation = notationOf(answer);
    if (!notation || notation === 'letter')
      return byLabel < 0 ? indexByLetter(entry, answer) : byLabel;
    if (byLabel >= 0 && this.numbersAreLabels) return byLabel;
    if (!couldBePlace(entry, answer)) return -1;
    return this.first === undefined ? undefined : Number(answer) - this.first;
  }
}
