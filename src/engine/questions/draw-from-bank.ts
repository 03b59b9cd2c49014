import type { Random } from '../random.js';
import type { Deck } from './deck.js';
import { LEVELS, type Level } from './levels.js';
import type { Bank, GapKey, Key, Question } from './question.js';

function shuffled<Each extends Key>(key: Each, random: Random): Each {
  if (key.kind === 'gaps')
    return { ...key, gaps: key.gaps.map((gap: GapKey) => shuffled(gap, random)) };
  if (key.kind !== 'choice' || key.ordered) return key;
  const order = random.shuffle([...key.choices.keys()]);
  return {
    ...key,
    choices: order.map((at) => key.choices[at]),
    ...(key.feedback && { feedback: order.map((at) => key.feedback![at]) }),
    right: key.right.map((at) => order.indexOf(at)),
  };
}

/** Makes a bank's question ready to ask: it gets a level if it has none, and shuffled choices. */
export const dealFromBank = (question: Bank[number], level: Level, random: Random): Question => ({
  ...question,
  level: question.level ?? level,
  key: shuffled(question.key, random),
});

/** Nothing repeats until the bank is used up. Each later pass begins with what was missed. */
export function pickFromBank(deck: Deck, level: Level, bank: Bank, random: Random): Bank[number] {
  const seen = new Set(deck.seen);
  let open = bank.filter(({ id }) => !seen.has(id));
  if (!open.length) {
    const last = deck.seen.at(-1);
    deck.seen = [];
    open = bank.filter(({ id }) => id !== last || bank.length === 1);
  }
  const missed = open.filter(({ id }) => deck.missed.includes(id));
  const gapTo = (question: Bank[number]) =>
    Math.abs(LEVELS.indexOf(question.level ?? level) - LEVELS.indexOf(level));
  const nearest = [0, 1, 2].map((gap) =>
    (missed.length ? missed : open).filter((each) => gapTo(each) === gap),
  );
  const question = random.pick(nearest.find(({ length }) => length)!);
  deck.seen.push(question.id);
  return question;
}
