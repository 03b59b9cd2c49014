// Every format's reader hands its questions to a `Collector`, which checks and completes each one, or
// notes why it was skipped.
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import type { Phrase } from '../engine/phrase.js';
import type { Level } from '../engine/questions/levels.js';
import { BLANK, plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, Diagram, Figure, Key } from '../engine/questions/question.js';
import { TEACHERS_PREFIX } from '../engine/questions/ids.js';
import type { Translator } from '../engine/translator.js';
import { withMarking, type Marking } from './answers/kinds.js';
import type { TableSample } from './column-choice.js';
import { parseLevel } from './levels.js';
import { LIMITS, refusal } from './limits.js';
import { isBlank, RichText } from './rich-text.js';
import { answerInId, answerShown } from './right-answers.js';
import { doubt, salvage, skip, Skip, takeDoubts } from './skips.js';
import { formulasIn, strayTexIn } from './tex-check.js';
import { beforeSpanish } from './true-false.js';
import { doubtIfHalfTemplate, isTemplate } from './variables/signs.js';
import { readTemplate, type Asked } from './variables/template.js';
import { Budget } from './variables/survey.js';
import { PLACES, SKIPS, WORDS } from './wording.js';

/** What reading one question needs of the `Collector`. */
export interface ReaderContext {
  readonly t: Translator;
  readonly rich: RichText;
}

/** Something about one place in a file. */
export interface Remark {
  where: string;
  reason: string;
}

/** A doubt about a question that is played, or, with no `id`, about the file. */
export interface Warning extends Remark {
  id?: string;
}

type Unit = 'line' | 'row' | 'question';

/** What a reader finds of one question, before it has been checked. */
export interface ParsedQuestion {
  prompt: Prose;
  /** What its id is made from, if that is not the prompt as it is shown. */
  promptInId?: Prose;
  key: Key;
  /** There is one for the key, or one for each gap. Without it, the kind is told from the answer. */
  marking?: Marking[];
  figure?: Figure;
  /** With these, or a diagram, its texts are a template, and a typed answer's key must be text. */
  variables?: string;
  diagram?: Diagram;
  explanation?: Prose;
  topic?: string;
  level?: string;
  seconds?: string;
  /** What a skipped question says that fits no field, such as a key that names no choice. */
  unplaced?: string[];
}

/** One answer, as a teacher sees it in the editor. */
export interface Option {
  text: string;
  isRight: boolean;
  /** What is said to a pupil who wrongly picks it. */
  feedback?: string;
}

/** What can be saved of a skipped question, for a teacher to mend. Saved work holds these fields. */
export interface Remains {
  prompt: string;
  answers?: Option[];
  /** The whole question, flaws and all. It is absent where the reader could not get past them. */
  draft?: ParsedQuestion;
}

const MOST_SECONDS = 3600;

/** A long question gets more time: to read the words beyond the first few, and to fill each further gap. */
const EXTRA = { freeWords: 25, wordsASecond: 2.5, secondsAGap: 8 };

function gapNumbersIn(parts: Prose): number[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return [];
    if ('gap' in part) return part.gap;
    return 'tag' in part ? gapNumbersIn(part.children) : [];
  });
}

function withGapsBlanked(parts: Prose): Prose {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('gap' in part) return BLANK;
    return 'tag' in part ? { ...part, children: withGapsBlanked(part.children) } : part;
  });
}

/** One gap is better asked as a plain question, with a blank in its text. */
function checkGaps({ prompt, key }: ParsedQuestion): Pick<ParsedQuestion, 'prompt' | 'key'> {
  if (key.kind !== 'gaps') return { prompt: withGapsBlanked(prompt), key };
  if (!key.gaps.length) skip('noAnswer');
  if (key.gaps.length > LIMITS.choices) skip('tooMany', { max: LIMITS.choices });
  if (String(gapNumbersIn(prompt).sort((a, b) => a - b)) !== String([...key.gaps.keys()]))
    skip('lostGap');
  if (key.gaps.length === 1) return { prompt: withGapsBlanked(prompt), key: key.gaps[0]! };
  if (key.gaps.some((gap) => 'several' in gap && gap.several))
    skip('unsupported', { kind: WORDS.kinds.manyChoices });
  return { prompt, key };
}

function markedKey(key: Key, prompt: string, markings: Marking[] = []): Key {
  if (key.kind === 'drag') return key;
  if (key.kind !== 'gaps') return withMarking(key, prompt, markings[0]);
  return { ...key, gaps: key.gaps.map((gap, at) => withMarking(gap, prompt, markings[at])) };
}

function plainQuestion(parsed: ParsedQuestion, text: string, t: Translator): Asked {
  doubtIfHalfTemplate(parsed);
  const { prompt, explanation, marking } = parsed;
  const key = markedKey(parsed.key, text, marking);
  const working = explanation && !isBlank(explanation) ? [explanation] : [];
  return { prompt, key, answer: answerShown(key, t), working };
}

function countChoices(key: Key): number {
  if (key.kind === 'gaps') return key.gaps.reduce((sum, gap) => sum + countChoices(gap), 0);
  return key.kind === 'choice' ? key.choices.length : 0;
}

function extraSecondsFor(text: string, key: Key): number {
  const words = [text, ...(key.kind === 'choice' ? key.choices.map(plainText) : [])]
    .join(' ')
    .split(' ').length;
  const gaps = key.kind === 'gaps' ? key.gaps.length - 1 : 0;
  return (
    Math.ceil(Math.max(0, words - EXTRA.freeWords) / EXTRA.wordsASecond) + gaps * EXTRA.secondsAGap
  );
}

export function parseSeconds(text: string): number | undefined {
  const [, minutes = 0, rest = ''] =
    /^(?:(\d+):)?([\d.,]+) ?(?:s|secs?|seconds?)?$/i.exec(text) ?? [];
  const seconds = 60 * Number(minutes) + Number(rest.replace(',', '.'));
  return seconds >= 1 && seconds <= MOST_SECONDS ? seconds : undefined;
}

/** A time and a level are optional, so one that cannot be read does not lose the question. */
function readSeconds(text: string): number | undefined {
  const seconds = parseSeconds(text);
  if (!seconds) doubt(SKIPS.badSeconds, { text });
  return seconds;
}

function readLevel(text: string): Level | undefined {
  const level = parseLevel(text);
  if (!level) doubt(SKIPS.badLevel, { text });
  return level;
}

/**
 * A question is named by what it says, so that it is known again after its bank is reordered. Saves
 * and gradebooks hold these ids, so the way that they are made must never change.
 */
const idOf = (text: string, key: Key, t: Translator) =>
  TEACHERS_PREFIX + fingerprint(`${text} ${answerInId(beforeSpanish(key), t)}`).slice(-10);

/** Each question is either kept, or listed with its place and the reason. */
export class Collector implements ReaderContext {
  readonly questions: Bank = [];
  readonly skipped: Remark[] = [];
  readonly warnings: Warning[] = [];
  /** There is one of these for each skipped question, in the same order. */
  readonly remains: Remains[] = [];
  /** The TeX of each question that has some, which is checked once the typesetter has loaded. */
  readonly formulas: { id: string; where: string; formulas: string[] }[] = [];
  readonly rich: RichText;
  /** The sheet, or the file of a zip, that is being read. */
  file = '';
  /** A table's reader sets this, so that the teacher can be shown how its columns were read. */
  table?: TableSample;
  /** How many questions have had each id. */
  private readonly idCounts = new Map<string, number>();

  /** Each row of a matching question offers every answer, so a small file can make very many. */
  private choiceCount = 0;

  private readonly budget = new Budget();

  constructor(
    readonly t: Translator,
    base?: string,
  ) {
    this.rich = new RichText(base);
  }

  /** Refuses the file if so many more questions would pass the limit, before any work is done on them. */
  expect(count: number): void {
    if (this.questions.length + this.skipped.length + count > LIMITS.questions)
      throw refusal('tooMany');
  }

  /**
   * Keeps the question that `read` gives. If it throws, the question is skipped, and `read` is called
   * again to salvage it. If that fails too, `fallback` gives what is left.
   */
  add(
    unit: Unit,
    number: number,
    read: () => ParsedQuestion,
    fallback = (): Remains => ({ prompt: '' }),
  ): void {
    const { t } = this;
    this.expect(1);
    if (this.choiceCount > LIMITS.parts) throw refusal('tooIntricate');
    takeDoubts();
    try {
      this.keep(this.finish(read()), () => this.placeOf(unit, number));
    } catch (error) {
      const reason =
        error instanceof Skip || error instanceof GameError ? t(error.phrase) : t(SKIPS.fault);
      this.skipped.push({ where: this.placeOf(unit, number), reason });
      const draft = salvage(read);
      this.remains.push(draft ? { prompt: plainText(draft.prompt), draft } : fallback());
    }
  }

  /** Warns of a doubt that is about no one question. With no place, it is about the whole file. */
  warn(reason: Phrase, place?: { unit: Unit; number: number }): void {
    const { t, file } = this;
    const where = place ? this.placeOf(place.unit, place.number) : file || t(PLACES.file);
    this.warnings.push({ where, reason: t(reason) });
  }

  private keep(question: Bank[number], place: () => string): void {
    const { id } = question;
    const doubts = [...takeDoubts(), strayTexIn(question) ?? []].flat();
    const formulas = formulasIn(question);
    this.questions.push(question);
    this.choiceCount += countChoices(question.key);
    for (const reason of new Set(doubts.map((phrase) => this.t(phrase))))
      this.warnings.push({ where: place(), reason, id });
    if (formulas.length) this.formulas.push({ id, where: place(), formulas });
  }

  private placeOf(unit: Unit, number: number): string {
    const { t, file } = this;
    const place = t(PLACES[unit], { number });
    return file ? t(PLACES.within, { file, place }) : place;
  }

  private finish(parsed: ParsedQuestion): Bank[number] {
    const { t } = this;
    const { figure, topic, level, seconds } = parsed;
    const { prompt, key: keyAsRead } = checkGaps(parsed);
    if (isBlank(prompt)) skip('noPrompt');
    const text = plainText(prompt);
    if (text.length > LIMITS.characters) skip('tooLong', { max: LIMITS.characters });
    const asked = isTemplate(parsed, [prompt, keyAsRead, parsed.explanation])
      ? readTemplate({ ...parsed, prompt, key: keyAsRead }, this.budget, t)
      : plainQuestion({ ...parsed, prompt, key: keyAsRead }, text, t);
    const textInId = parsed.promptInId ? plainText(parsed.promptInId) : text;
    const id = idOf(textInId + (asked.template?.variables ?? ''), keyAsRead, t);
    const copies = this.idCounts.get(id) ?? 0;
    this.idCounts.set(id, copies + 1);
    return {
      id: copies ? `${id}-${copies}` : id,
      prompt: asked.prompt,
      key: asked.key,
      figure,
      answer: asked.answer,
      topic: topic?.trim().slice(0, LIMITS.topic) || t(WORDS.topic),
      level: level ? readLevel(level) : undefined,
      working: asked.working,
      seconds: seconds ? readSeconds(seconds) : undefined,
      moreSeconds: extraSecondsFor(plainText(asked.prompt), asked.key),
      ...(asked.template && { template: asked.template }),
    };
  }
}
