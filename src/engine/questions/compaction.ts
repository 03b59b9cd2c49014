// Makes the questions in a save small. A question with no prompt is an outline: it stands for one
// that was dropped, and its id, if it has one, finds it again in the page's bank.
import { latest } from '../compaction.js';
import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import type { Answerer } from './answerer.js';
import type { Deck } from './deck.js';
import { dealFromBank } from './draw-from-bank.js';
import { isDealt } from './ids.js';
import type { Bank, Question } from './question.js';
import type { Mark } from './record.js';
import { TOPICS } from './wording/topics.js';

/** How much is kept for each step of detail. */
const KEPT = { ids: 32, missed: 1, characters: 2000 };

/**
 * The bank cannot give a dealing back, so one is kept whole at every detail but the least, and even
 * there unless it is longer than this, which the smallest gradebook has no room for.
 */
const LONGEST_DEALING = 4000;

type Holder = { question: Question };

/** What is needed of a seat. An attempt that holds a question is an open one. */
export interface Compactable extends Pick<Answerer, 'pupil' | 'deck' | 'withdraw'> {
  attempt?: { is: string; question?: Question };
}

const openQuestionOf = ({ attempt }: Compactable) => attempt?.question && (attempt as Holder);

const outline = ({ topic, level }: Pick<Question, 'topic' | 'level'>, id = ''): Question => ({
  id,
  topic,
  level,
  prompt: [],
  key: { kind: 'text', accepted: [] },
  answer: [],
  working: [],
});

/** Keeps only what a score needs: the topic, the verdict, and whether time ran out. */
function bareMark({ correct, response }: Mark, topic: string, id = ''): Mark {
  const question = outline({ topic, level: 'basic' }, id);
  return { question, correct, response: response === null ? null : '', ms: 0 };
}

export function compactQuestions(
  answerers: Compactable[],
  detail: number,
  bank: Bank | undefined,
  t: Translator,
): void {
  const inBank = new Set(bank?.map(({ id }) => id));
  function isBulky(holder: Holder): boolean {
    const { length } = JSON.stringify(holder);
    if (isDealt(holder.question)) return !detail && length > LONGEST_DEALING;
    return inBank.has(holder.question.id) && length > detail * KEPT.characters;
  }
  const topicOf = ({ question }: Mark) => (detail ? question.topic : t(TOPICS.earlier));

  for (const answerer of answerers) {
    const { deck, pupil, attempt } = answerer;
    for (const list of ['asked', 'seen', 'missed'] as const) {
      deck[list] = latest(deck[list], detail * KEPT.ids);
    }

    const open = openQuestionOf(answerer);
    if (open && isBulky(open)) open.question = outline(open.question, open.question.id);

    const onShow = attempt?.is === 'feedback' ? pupil.marks.at(-1) : undefined;
    const missed = pupil.marks.filter(({ correct }) => !correct);
    const keptWhole = new Set(latest(missed, detail * KEPT.missed));
    const keptById = new Set(latest(missed, detail * KEPT.ids));
    pupil.marks = pupil.marks.map((mark) => {
      const { id, topic } = mark.question;
      if (mark === onShow) return isBulky(mark) ? bareMark(mark, topic, id) : mark;
      if (!inBank.has(id)) return keptWhole.has(mark) ? mark : bareMark(mark, topicOf(mark));
      if (keptWhole.has(mark)) return { ...mark, question: outline(mark.question, id) };
      return bareMark(mark, topicOf(mark), keptById.has(mark) ? id : '');
    });
  }
}

/** Fills outlines in from the bank. An open question that the bank no longer has is withdrawn. */
export function expandQuestions(answerers: Compactable[], bank: Bank = []): void {
  const byId = new Map(bank.map((question) => [question.id, question]));
  // Choices are shuffled with a copy of each deck's stream, so later questions are not affected.
  const streams = new Map(answerers.map(({ deck }) => [deck, new Random(deck.random)]));
  function fillIn(holder: Holder, deck: Deck): void {
    const { id, level, prompt } = holder.question;
    const found = byId.get(id);
    if (found && !prompt.length) holder.question = dealFromBank(found, level, streams.get(deck)!);
  }

  for (const { pupil, deck } of answerers) {
    for (const mark of pupil.marks) fillIn(mark, deck);
  }
  for (const answerer of answerers) {
    const open = openQuestionOf(answerer);
    if (!open) continue;
    fillIn(open, answerer.deck);
    if (!open.question.prompt.length) answerer.withdraw(open.question.level);
  }
}
