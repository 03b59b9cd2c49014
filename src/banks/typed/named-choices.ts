// Finds the choices that an answer names: by letter, by text, or by both.
import { doubt, flaw } from '../skips.js';
import { wordCount } from './entry.js';
import { TYPED } from './wording.js';

export interface Nameable {
  /** Its letter or number, in lower case. It is empty for a bullet or a box. */
  name: string;
  text: string;
}

export interface Named {
  right: number[];
  /** What the answer says besides. */
  remark?: string;
}

const LONGEST_ANSWER = 5000;
const BETWEEN_NAMES = /[\s,;:&()[\].*/+]+/;
/** These Cyrillic letters are often typed for the Latin ones that they look like. */
const LOOKALIKES = new Map(Object.entries({ а: 'a', с: 'c', е: 'e' }));
const FILLER = /^(and|y|e|et|und|options?|opción|choice|letter|la)$/;
const NAME_THEN_TEXT =
  /^(?:option |opción |choice )?[([]?(\p{L}|\d{1,2}|[ivx]{2,4})(?:[.):\],]|\s+[-–—]|\s(?=[("“]|because|porque)|\t)[-–—.:\s]*([^]*)$/iu;
const BEFORE_NAME = /(?:[,;]| and| y)? (?=\(?[a-h][.)] )/i;

/** Case, quotes, brackets around it and a stop at the end do not make an answer another one. */
function comparable(text: string): string {
  const spaced = text.toLowerCase().replace(/["“”]/g, '').replace(/’/g, "'").replace(/\s+/g, ' ');
  return spaced
    .trim()
    .replace(/[.!]$/, '')
    .replace(/^\((.*)\)$/, '$1');
}

const startsWithWords = (text: string, start: string) =>
  !!start && text.startsWith(start) && /^([.,;:]? |\)|$)/.test(text.slice(start.length));

class Choices {
  private readonly names: string[];
  private readonly texts: string[];

  constructor(private readonly all: Nameable[]) {
    this.names = all.map(({ name }, at) => name || String.fromCharCode(97 + at));
    this.texts = all.map(({ text }) => comparable(text));
  }

  /** A letter also names a numbered choice, by its place. */
  named(given: string): number | undefined {
    const name = this.names.includes(given) ? given : (LOOKALIKES.get(given) ?? given);
    const isByPlace = /^[a-h]$/.test(name) && /^[1i]$/.test(this.names[0]!);
    const place = isByPlace ? name.charCodeAt(0) - 97 : this.names.indexOf(name);
    const isOnly = isByPlace || this.names.lastIndexOf(name) === place;
    return isOnly && this.all[place]?.text ? place : undefined;
  }

  allNamed(names: string[]): number[] | undefined {
    const places = names.map((name) => this.named(name));
    return names.length && places.every((place) => place !== undefined) ? places : undefined;
  }

  /** Choices that differ only in case are told apart by it. */
  reading(text: string): number[] | undefined {
    const wanted = comparable(text);
    const places = this.texts.flatMap((each, at) => (each && each === wanted ? at : []));
    const exact = places.filter((at) => this.all[at]!.text === text);
    return [exact, places].find(({ length }) => length);
  }

  allReading(texts: string[]): number[] | undefined {
    const places = texts.map((text) => this.reading(text));
    return places.every((place) => !!place) ? places.flat() : undefined;
  }

  /** Gives the choice whose text starts this one, and is the longest to do so. */
  starting(text: string): number | undefined {
    const wanted = comparable(text.replace(/^\(/, ''));
    const places = this.texts.flatMap((each, at) => (startsWithWords(wanted, each) ? at : []));
    return places.sort((a, b) => this.texts[b]!.length - this.texts[a]!.length)[0];
  }

  textAt = (place: number) => this.texts[place]!;
}

/** Reads an answer such as `B) Paris`, whose two halves must agree. */
function byNameAndText(choices: Choices, answer: string): Named | undefined {
  const [, name = '', text = ''] = NAME_THEN_TEXT.exec(answer) ?? [];
  const place = choices.named(name.toLowerCase());
  if (place === undefined) return undefined;
  const right = [place];
  const same = choices.reading(text);
  if (!text || same?.includes(place)) return { right };
  const own = choices.textAt(place);
  const said = comparable(text);
  const other = choices.starting(text);
  const isOtherFirst = other !== undefined && other !== place && !said.includes(own);
  const isOtherNumber = [own, said].every((each) => /^[-\d.,/]+$/.test(each));
  if (same || isOtherNumber) flaw(TYPED.disagree, { text: answer });
  else if (isOtherFirst || (wordCount(said) <= 3 && !own.includes(said) && !said.includes(own)))
    doubt(TYPED.letterTaken, { text: answer });
  return { right, remark: own.includes(said) ? undefined : text };
}

/** Reads an answer such as `A) Nile, C) Po`. */
function bySeveralNamesAndTexts(choices: Choices, answer: string): number[] | undefined {
  const parts = answer.split(BEFORE_NAME).map((part) => NAME_THEN_TEXT.exec(part));
  if (parts.length < 2 || !parts.every((part) => !!part)) return undefined;
  const places = choices.allNamed(parts.map(([, name]) => name!.toLowerCase()));
  const agrees = places?.every((place, at) => choices.reading(parts[at]![2]!)?.includes(place));
  if (places && !agrees && wordCount(parts[0]![2]!) <= 3) flaw(TYPED.disagree, { text: answer });
  return agrees ? places : undefined;
}

const namesIn = (answer: string) =>
  answer
    .toLowerCase()
    .split(BETWEEN_NAMES)
    .filter(
      (word, at, all) => word && !(FILLER.test(word) && (word !== 'e' || isBetween(at, all))),
    );

/** In Italian and Portuguese `a e c` is two letters, but `a, e, f` is three. */
const isBetween = (at: number, words: string[]) =>
  words.length === 3 && at === 1 && words[2]! < 'e';

/** Gives nothing if the answer names no choice. */
export function namedChoices(all: Nameable[], given: string): Named | undefined {
  const answer = given.slice(0, LONGEST_ANSWER);
  const choices = new Choices(all);
  const byText = choices.reading(answer);
  // An answer such as `A. B` repeats choice A, and does not name two.
  const echo = all.findIndex(({ name, text }) =>
    ['.', ')'].some((sign) => `${name}${sign} ${text.toLowerCase()}` === answer.toLowerCase()),
  );
  if (echo >= 0) return { right: [echo] };
  const byName = choices.allNamed(namesIn(answer));
  const isLettered = /^\p{L}$/u.test(all[0]!.name);
  if (byName && byText && !isLettered && String(byName) !== String(byText)) {
    if (!all[0]!.name) return { right: byText };
    flaw(TYPED.numberOrText, { text: answer });
  }
  const [, start = '', remark] = /^(.{1,40}?)(?: [-–—]|[.:]) (.+)$/.exec(answer) ?? [];
  const right =
    byName ??
    byText ??
    bySeveralNamesAndTexts(choices, answer) ??
    choices.allReading(answer.split(/[,;|] | and | y /)) ??
    (/^[A-H]{2,6}$/.test(answer) ? choices.allNamed([...answer.toLowerCase()]) : undefined) ??
    choices.reading({ t: 'true', f: 'false', v: 'verdadero' }[answer.toLowerCase()] ?? '');
  if (right) return { right };
  const several = /[,&] ?\w|and \w/.test(start) && choices.allNamed(namesIn(start));
  if (several) return { right: several, remark };
  const named = byNameAndText(choices, answer);
  if (named) return named;
  // The letter may stand before the text with nothing between, or after it in brackets.
  const [, before, text = '', after] = /^(?:([a-h]) )?(.+?)(?: \(([a-h])\))?$/i.exec(answer) ?? [];
  const place = choices.named((after ?? before ?? '').toLowerCase());
  if (place !== undefined && choices.reading(text)?.includes(place)) return { right: [place] };
  const first = choices.reading(start);
  return first && { right: first, remark };
}
