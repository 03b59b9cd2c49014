import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import { FAMILIES, type Family, type FamilyName } from './catalogue.js';
import type { Deck, Wanted } from './deck.js';
import { dealFromBank, drawFromBank } from './draw-from-bank.js';
import { generate } from './generate.js';
import { LEVELS, type Level } from './levels.js';
import type { Bank, Question } from './question.js';
import type { Mark } from './record.js';

/** Who is to be asked a question, and what it may be drawn from. */
export interface QuestionRequest {
  seat: number;
  /** That pupil's answers so far, oldest first. */
  marks: readonly Mark[];
  /** The draw is recorded in it. */
  deck: Deck;
  level: Level;
  bank?: Bank;
  t: Translator;
  /** What to ask, where the rules have decided that themselves. */
  wanted?: Wanted;
}

/** A family that gives nothing new in this many draws is taken to be used up. */
const DRAWS = 200;

/**
 * Puts the families nearest to the level first, and of those the least used, so that a game has
 * variety.
 */
function inOrderOfNeed(deck: Deck, level: Level, random: Random): Family[] {
  const chosen = FAMILIES.filter(({ name }) => deck.families.includes(name));
  // A deck with none comes from a save whose bank or families have gone, so it draws on them all.
  return (chosen.length ? chosen : FAMILIES)
    .map((family) => ({
      family,
      gap: Math.abs(LEVELS.indexOf(family.level) - LEVELS.indexOf(level)),
      uses: deck.uses[family.name] ?? 0,
      luck: random.int(0, 1e6),
    }))
    .sort((a, b) => a.gap - b.gap || a.uses - b.uses || a.luck - b.luck)
    .map(({ family }) => family);
}

function findUnasked(
  deck: Deck,
  level: Level,
  random: Random,
  t: Translator,
): [Family, Question] | undefined {
  for (const family of inOrderOfNeed(deck, level, random)) {
    if (deck.spent.includes(family.name)) continue;
    for (let draw = 0; draw < DRAWS; draw++) {
      const question = generate(family, random, t);
      if (!deck.asked.includes(question.id)) return [family, question];
    }
    deck.spent.push(family.name);
  }
  return undefined;
}

/** Repeats a question only when every chosen family is used up, and then an old one. */
function generateUnasked(deck: Deck, level: Level, random: Random, t: Translator): Question {
  let found = findUnasked(deck, level, random, t);
  while (!found) {
    deck.asked.splice(0, Math.ceil(deck.asked.length / 2));
    deck.spent = [];
    found = findUnasked(deck, level, random, t);
  }
  const [{ name }, question] = found;
  deck.asked.push(question.id);
  deck.uses[name] = (deck.uses[name] ?? 0) + 1;
  return question;
}

/** A family that has nothing new gives a repeat. */
function generateFrom(deck: Deck, name: FamilyName, random: Random, t: Translator): Question {
  const family = FAMILIES.find((each) => each.name === name)!;
  const asked = new Set(deck.asked);
  let question = generate(family, random, t);
  for (let draw = 1; draw < DRAWS && asked.has(question.id); draw++)
    question = generate(family, random, t);
  if (!asked.has(question.id)) deck.asked.push(question.id);
  deck.uses[name] = (deck.uses[name] ?? 0) + 1;
  return question;
}

function drawWanted({ deck, level, bank, t }: QuestionRequest, wanted: Wanted, random: Random) {
  if ('family' in wanted) return generateFrom(deck, wanted.family, random, t);
  deck.seen = [...deck.seen.filter((id) => id !== wanted.id), wanted.id];
  return dealFromBank(
    bank!.find(({ id }) => id === wanted.id)!,
    level,
    random,
  );
}

/** A bank and built-in families, if there are both, are drawn on equally. */
function drawAny({ deck, level, bank, t }: QuestionRequest, random: Random): Question {
  const usesBank = bank?.length && (!deck.families.length || random.percent(50));
  return usesBank
    ? drawFromBank(deck, level, bank, random)
    : generateUnasked(deck, level, random, t);
}

export function drawQuestion(request: QuestionRequest): Question {
  const { deck, wanted } = request;
  const random = new Random(deck.random);
  const question = wanted ? drawWanted(request, wanted, random) : drawAny(request, random);
  deck.random = random.state;
  return question;
}
