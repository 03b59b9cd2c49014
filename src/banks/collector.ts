import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import type { Level } from '../engine/questions/levels.js';
import { listed } from '../engine/questions/marking/response.js';
import { pointText } from '../engine/questions/placing.js';
import { BLANK, plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, Figure, Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { beforeSpanish } from './keys.js';
import { LIMITS, refusal, salvage, Skip, skip } from './limits.js';
import { isBlank, RichText } from './rich-text.js';
import { PLACES, SKIPS, WORDS } from './wording.js';

/** What a reader finds of one question. */
export interface Draft {
  prompt: Prose;
  key: Key;
  figure?: Figure;
  explanation?: Prose;
  topic?: string;
  level?: string;
  seconds?: string;
  /** What a skipped question says that fits no field, such as a key that names no choice. */
  unplaced?: string[];
}

export interface Option {
  text: string;
  isRight: boolean;
}

/** What can be saved of a skipped question, for a teacher to mend. */
export interface Remains {
  prompt: string;
  answers?: Option[];
  /** The whole question, flaws and all. It is absent where the reader could not get past them. */
  draft?: Draft;
}

const LEVEL_NAMES: [Level, RegExp][] = [
  ['basic', /^(1|basic|easy|low|beginner|f[aá]cil|mine)$/i],
  ['middling', /^(2|middling|medium|moderate|normal|intermediate|medi[ao]|snake)$/i],
  ['hardest', /^(3|hardest|hard|difficult|high|advanced|dif[ií]cil|ladder)$/i],
];

export const levelNamed = (name: string) =>
  LEVEL_NAMES.find(([, names]) =>
    names.test(
      name
        .normalize('NFKC')
        .trim()
        .replace(/^level ?|[.,]0+$/gi, ''),
    ),
  )?.[0];

const EXTRA = { freeWords: 25, wordsASecond: 2.5, secondsAGap: 8 };

/** Every right answer; for gaps, the first of each. */
export function answersTo(key: Key): Prose[] {
  switch (key.kind) {
    case 'choice':
      return key.right.map((at) => key.choices[at]!);
    case 'text':
      return key.accepted.map((text) => [key.wildcards ? text.replaceAll('*', '').trim() : text]);
    case 'gaps':
      return key.gaps.map((gap) => answersTo(gap)[0]!);
    case 'drag':
      return [[{ maths: key.example.map(pointText).join(', ') }]];
    default:
      return [[{ maths: key.expected }]];
  }
}

function answerShown(key: Key, t: Translator): Prose {
  const [least, most] = ('within' in key && key.within?.[0]) || [];
  if (least !== most)
    return [t(WORDS.range, { answer: plainText(answersTo(key)[0]!), least: least!, most: most! })];
  return listed(
    answersTo(key),
    key.kind === 'gaps' ? '; ' : 'several' in key && key.several ? ', ' : t(WORDS.or),
  );
}

const gapsIn = (parts: Prose): number[] =>
  parts.flatMap((part) =>
    typeof part === 'string'
      ? []
      : 'gap' in part
        ? part.gap
        : 'tag' in part
          ? gapsIn(part.children)
          : [],
  );

const blanked = (parts: Prose): Prose =>
  parts.map((part) =>
    typeof part === 'string'
      ? part
      : 'gap' in part
        ? BLANK
        : 'tag' in part
          ? { ...part, children: blanked(part.children) }
          : part,
  );

/** One gap is better asked as a plain question, with a blank in its text. */
function checkGaps({ prompt, key }: Draft): Pick<Draft, 'prompt' | 'key'> {
  if (key.kind !== 'gaps') return { prompt: blanked(prompt), key };
  if (!key.gaps.length) skip('noAnswer');
  if (key.gaps.length > LIMITS.choices) skip('tooMany', { max: LIMITS.choices });
  if (String(gapsIn(prompt).sort((a, b) => a - b)) !== String([...key.gaps.keys()]))
    skip('lostGap');
  if (key.gaps.length === 1) return { prompt: blanked(prompt), key: key.gaps[0]! };
  if (key.gaps.some((gap) => 'several' in gap && gap.several))
    skip('unsupported', { kind: WORDS.kinds.manyChoices });
  return { prompt, key };
}

function secondsFor(text: string, key: Key): number {
  const words = [text, ...(key.kind === 'choice' ? key.choices.map(plainText) : [])]
    .join(' ')
    .split(' ').length;
  const gaps = key.kind === 'gaps' ? key.gaps.length - 1 : 0;
  return (
    Math.ceil(Math.max(0, words - EXTRA.freeWords) / EXTRA.wordsASecond) + gaps * EXTRA.secondsAGap
  );
}

function readSeconds(text: string): number {
  const [, minutes = 0, rest = ''] =
    /^(?:(\d+):)?([\d.,]+) ?(?:s|secs?|seconds?)?$/i.exec(text) ?? [];
  const seconds = 60 * Number(minutes) + Number(rest.replace(',', '.'));
  return seconds >= 1 && seconds <= 3600 ? seconds : skip('badSeconds', { text });
}

/**
 * A question is named by what it says, so that it is known again after its bank is reordered. Saves
 * and gradebooks hold these ids, so the way that they are made must never change.
 */
const idOf = (text: string, key: Key, t: Translator) =>
  `q-${fingerprint(`${text} ${plainText(answerShown(beforeSpanish(key), t))}`).slice(-10)}`;

/** Each question is either kept, or listed with its place and the reason. */
export class Collector {
  readonly questions: Bank = [];
  readonly skipped: { where: string; reason: string }[] = [];
  /** One for each that is skipped. */
  readonly remains: Remains[] = [];
  readonly rich: RichText;
  /** The sheet, or the file of a zip, that is being read. */
  file = '';
  private readonly ids = new Map<string, number>();

  constructor(
    readonly t: Translator,
    base?: string,
  ) {
    this.rich = new RichText(base);
  }

  /** Refuses before any work is done on them. */
  expect(count: number): void {
    if (this.questions.length + this.skipped.length + count > LIMITS.questions)
      throw refusal('tooMany');
  }

  /** `read` is called again for a skipped question, and `fallback` if that fails too. */
  add(
    unit: 'line' | 'row' | 'question',
    number: number,
    read: () => Draft,
    fallback = (): Remains => ({ prompt: '' }),
  ): void {
    this.expect(1);
    try {
      this.questions.push(this.finish(read()));
    } catch (error) {
      const place = this.t(PLACES[unit], { number });
      const reason =
        error instanceof Skip || error instanceof GameError
          ? this.t(error.phrase)
          : this.t(SKIPS.fault);
      this.skipped.push({
        where: this.file ? this.t(PLACES.within, { file: this.file, place }) : place,
        reason,
      });
      const draft = salvage(read);
      this.remains.push(draft ? { prompt: plainText(draft.prompt), draft } : fallback());
    }
  }

  private finish(draft: Draft): Bank[number] {
    const { figure, explanation, topic, level, seconds } = draft;
    const { prompt, key } = checkGaps(draft);
    if (isBlank(prompt)) skip('noPrompt');
    const [text, answer] = [plainText(prompt), answerShown(key, this.t)];
    const id = idOf(text, key, this.t);
    const copies = this.ids.get(id) ?? 0;
    this.ids.set(id, copies + 1);
    return {
      ...{ id: copies ? `${id}-${copies}` : id, prompt, key, figure, answer },
      topic: topic?.trim() || this.t(WORDS.topic),
      level: level ? (levelNamed(level) ?? skip('badLevel', { text: level })) : undefined,
      working: explanation && !isBlank(explanation) ? [explanation] : [],
      seconds: seconds ? readSeconds(seconds) : undefined,
      moreSeconds: secondsFor(text, key),
    };
  }
}
