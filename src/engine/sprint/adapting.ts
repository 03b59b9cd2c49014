// With `adapt`, the questions follow the pupil: in level, in topic, and by bringing misses back.
import type { Family } from '../questions/catalogue.js';
import type { Wanted } from '../questions/deck.js';
import { LEVELS, type Level } from '../questions/levels.js';
import type { Bank } from '../questions/question.js';
import type { Mark } from '../questions/record.js';
import type { Random } from '../random.js';
import type { Runner } from './state.js';

/** A miss undoes four right answers, so ability comes to rest where four in five are right. */
export const ABILITY = { start: 3, right: 1, wrong: -4, aLevel: 6 };
/** A miss on the easiest level still counts, or a weak pupil would be moved up too often. */
const LOWEST_ABILITY = ABILITY.wrong;
const HIGHEST_ABILITY = ABILITY.aLevel * LEVELS.length - 1;

/** How many other questions may come before a missed one is back. */
const COMEBACK_GAPS = [2, 3, 4, 5];
/** A topic that is always missed comes up nearly this many times as often as one that never is. */
const WEAK_TOPIC_WEIGHT = 5;
/** A bank's question is not asked afresh until so many others have been, if the bank has them. */
const RESTING = 15;

const within = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));

export const levelOf = ({ ability }: Runner, shift = 0): Level =>
  LEVELS[within(0, Math.floor(ability / ABILITY.aLevel) + shift, LEVELS.length - 1)]!;

/** Takes in an answer that has just been counted. */
export function adaptTo(runner: Runner, wanted: Wanted, correct: boolean, random: Random): void {
  const step = correct ? ABILITY.right : ABILITY.wrong;
  runner.ability = within(LOWEST_ABILITY, runner.ability + step, HIGHEST_ABILITY);
  if (correct) return;
  // The longest gap is always free, as no earlier miss could reach so far.
  const free = COMEBACK_GAPS.map((gap) => runner.tally.asked + gap).filter((after) =>
    runner.comebacks.every((comeback) => comeback.after !== after),
  );
  runner.comebacks.push({ after: random.pick(free), wanted });
  runner.comebacks.sort((a, b) => a.after - b.after);
}

function pickByWeakness<Item extends { topic: string }>(
  items: Item[],
  marks: Mark[],
  random: Random,
): Item {
  const topics = new Map<string, { missed: number; asked: number }>();
  for (const { question, correct } of marks) {
    const { missed = 0, asked = 0 } = topics.get(question.topic) ?? {};
    topics.set(question.topic, { missed: missed + Number(!correct), asked: asked + 1 });
  }
  const weights = items.map(({ topic }) => {
    const { missed = 0, asked = 0 } = topics.get(topic) ?? {};
    return 10 + Math.round((10 * (WEAK_TOPIC_WEIGHT - 1) * missed) / (asked + 1));
  });
  let left = random.int(
    1,
    weights.reduce((sum, weight) => sum + weight),
  );
  return items[weights.findIndex((weight) => (left -= weight) <= 0)]!;
}

/** Those at the level, or else at the nearest that has any. One with no level suits them all. */
function nearest<Item extends { level?: Level }>(items: Item[], level: Level): Item[] {
  const gapTo = (item: Item) =>
    Math.abs(LEVELS.indexOf(item.level ?? level) - LEVELS.indexOf(level));
  const byGap = LEVELS.map((_, gap) => items.filter((item) => gapTo(item) === gap));
  return byGap.find(({ length }) => length)!;
}

export const adaptFromFamilies = (
  families: Family[],
  { marks }: Runner,
  level: Level,
  random: Random,
) => pickByWeakness(nearest(families, level), marks, random);

/** It gives nothing if every question in the bank is waiting to come back, or was the last one. */
export function adaptFromBank(bank: Bank, runner: Runner, level: Level, random: Random) {
  const { deck, marks, comebacks } = runner;
  const waiting = new Set(comebacks.map(({ wanted }) => 'id' in wanted && wanted.id));
  const last = comebacks.some(({ wanted }) => 'id' in wanted) ? deck.seen.at(-1) : undefined;
  const free = bank.filter(({ id }) => !waiting.has(id) && id !== last);
  if (!free.length) return undefined;
  const resting = new Set(deck.seen.slice(-RESTING));
  const rested = free.filter(({ id }) => !resting.has(id));
  if (!rested.length)
    return free.sort((a, b) => deck.seen.indexOf(a.id) - deck.seen.indexOf(b.id))[0];
  const suited = nearest(rested, level);
  const seen = new Set(deck.seen);
  const unseen = suited.filter(({ id }) => !seen.has(id));
  return pickByWeakness(unseen.length ? unseen : suited, marks, random);
}
