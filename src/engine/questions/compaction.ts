// The questions of a save, made small. One with no prompt stands for a question that was let go.
import { latest } from '../compaction.js';
import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import type { OpenQuestion, Pupil } from './attempt.js';
import type { Deck } from './deck.js';
import { dealFromBank } from './draw-from-bank.js';
import type { Level } from './levels.js';
import type { Bank, Question } from './question.js';
import type { Mark } from './record.js';
import { TOPICS } from './wording/topics.js';

/** The part of any game's state that holds questions. */
export interface Asking {
  deck: Deck;
  pupils: Pupil[];
  state: { turn: number | null; phase: { is: string } };
}

/** For each step of detail. */
const KEPT = { ids: 32, missed: 1, characters: 2000 };

const outline = ({ topic, level }: Pick<Question, 'topic' | 'level'>, id = ''): Question => ({
  ...{ id, topic, level },
  ...{ prompt: [], key: { kind: 'text', accepted: [] }, answer: [], working: [] },
});

function bare(
  { question: { topic }, correct, response }: Mark,
  detail: number,
  t: Translator,
  id = '',
): Mark {
  const question = outline({ topic: detail ? topic : t(TOPICS.earlier), level: 'basic' }, id);
  return { question, correct, response: response === null ? null : '', ms: 0 };
}

const openIn = ({ state: { phase } }: Asking) =>
  phase.is === 'answer' ? (phase as OpenQuestion) : undefined;

export function compactQuestions(
  asking: Asking,
  detail: number,
  t: Translator,
  bank: Bank = [],
): void {
  const { deck, pupils, state } = asking;
  const inBank = new Set(bank.map(({ id }) => id));
  const isBulky = (held: Mark | OpenQuestion) =>
    inBank.has(held.question.id) && JSON.stringify(held).length > detail * KEPT.characters;
  for (const list of ['asked', 'seen', 'missed'] as const)
    deck[list] = latest(deck[list], detail * KEPT.ids);

  const open = openIn(asking);
  if (open && isBulky(open)) open.question = outline(open.question, open.question.id);
  const onShow = state.phase.is === 'feedback' ? pupils[state.turn!]!.marks.at(-1) : undefined;
  for (const pupil of pupils) {
    const missed = pupil.marks.filter(({ correct }) => !correct);
    const whole = new Set(latest(missed, detail * KEPT.missed));
    const named = new Set(latest(missed, detail * KEPT.ids));
    pupil.marks = pupil.marks.map((mark) => {
      const { id } = mark.question;
      if (mark === onShow) return isBulky(mark) ? bare(mark, 1, t, id) : mark;
      if (!inBank.has(id)) return whole.has(mark) ? mark : bare(mark, detail, t);
      if (whole.has(mark)) return { ...mark, question: outline(mark.question, id) };
      return bare(mark, detail, t, named.has(mark) ? id : '');
    });
  }
}

/** An open question that the bank no longer has gives way to another. */
export function expandQuestions(asking: Asking, bank: Bank = []): void {
  const byId = new Map(bank.map((question) => [question.id, question]));
  const random = new Random(asking.deck.random);
  const open = openIn(asking);
  for (const held of [...asking.pupils.flatMap(({ marks }) => marks), ...(open ? [open] : [])]) {
    const { id, level, prompt } = held.question;
    const found = byId.get(id);
    if (found && !prompt.length) held.question = dealFromBank(found, level, random);
  }
  if (!open || open.question.prompt.length) return;
  const phase: { is: 'ask'; level: Level } = { is: 'ask', level: open.question.level };
  asking.state.phase = phase;
}
