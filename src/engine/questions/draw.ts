import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import { FAMILIES, familyNamed, GRAPH_FAMILIES, isInLibrary, type Family } from './catalogue.js';
import type { Deck, Wanted } from './deck.js';
import { dealFromBank, pickFromBank } from './draw-from-bank.js';
import { generate } from './generate.js';
import { isDealt } from './ids.js';
import { LEVELS, type Level } from './levels.js';
import type { Bank, BankQuestion, Question } from './question.js';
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

/** Deals questions that have variables. It is handed in, so that a page can do without it. */
export interface Dealer {
  /** Gives a dealing that is not among `asked`, if it can. */
  deal(question: BankQuestion, random: Random, asked: ReadonlySet<string>): BankQuestion;
  /** Gives a family of the library as a bank would hold it. */
  questionOf(family: Family, t: Translator): BankQuestion;
}

/** A request, with what it takes to serve it. */
type Draw = QuestionRequest & { random: Random; dealer: Dealer };

/** A family that gives nothing new in this many draws is taken to be used up. */
const DRAWS = 200;

/**
 * Puts the families nearest to the level first, and of those the least used, so that a game has
 * variety.
 */
function inOrderOfNeed(deck: Deck, level: Level, random: Random): Family[] {
  const chosen = FAMILIES.filter(({ name }) => deck.families.includes(name));
  // A deck with none comes from a save whose bank or families have gone, so it draws on the usual ones.
  return (chosen.length ? chosen : GRAPH_FAMILIES)
    .map((family) => ({
      family,
      gap: Math.abs(LEVELS.indexOf(family.level) - LEVELS.indexOf(level)),
      uses: deck.uses[family.name] ?? 0,
      luck: random.int(0, 1e6),
    }))
    .sort((a, b) => a.gap - b.gap || a.uses - b.uses || a.luck - b.luck)
    .map(({ family }) => family);
}

/** A family that has nothing new gives a repeat. */
function askFamily(family: Family, { deck, random, t, dealer }: Draw): Question {
  const asked = new Set(deck.asked);
  if (isInLibrary(family)) {
    const dealt = dealer.deal(dealer.questionOf(family, t), random, asked);
    return dealFromBank(dealt, family.level, random);
  }
  let question = generate(family, random, t);
  for (let draw = 1; draw < DRAWS && asked.has(question.id); draw++)
    question = generate(family, random, t);
  return question;
}

function findUnasked(draw: Draw): [Family, Question] | undefined {
  const { deck, level, random } = draw;
  for (const family of inOrderOfNeed(deck, level, random)) {
    if (deck.spent.includes(family.name)) continue;
    const question = askFamily(family, draw);
    if (!deck.asked.includes(question.id)) return [family, question];
    deck.spent.push(family.name);
  }
  return undefined;
}

/** A dealing that is repeated goes to the end of the list, so that the others come back first. */
function noteAsked(deck: Deck, question: Question): void {
  if (isDealt(question)) deck.asked = deck.asked.filter((id) => id !== question.id);
  if (!deck.asked.includes(question.id)) deck.asked.push(question.id);
}

function noteUse(deck: Deck, [{ name }, question]: [Family, Question]): Question {
  noteAsked(deck, question);
  deck.uses[name] = (deck.uses[name] ?? 0) + 1;
  return question;
}

/** Repeats a question only when every chosen family is used up, and then an old one. */
function askAnyFamily(draw: Draw): Question {
  const { deck } = draw;
  let found = findUnasked(draw);
  while (!found) {
    deck.asked.splice(0, Math.ceil(deck.asked.length / 2));
    deck.spent = [];
    found = findUnasked(draw);
  }
  return noteUse(deck, found);
}

function askFromBank(question: BankQuestion, { deck, level, random, dealer }: Draw): Question {
  if (!question.template) return dealFromBank(question, level, random);
  const dealt = dealFromBank(dealer.deal(question, random, new Set(deck.asked)), level, random);
  noteAsked(deck, dealt);
  return dealt;
}

function drawWanted(wanted: Wanted, draw: Draw): Question {
  const { deck, bank } = draw;
  if ('family' in wanted) {
    const family = familyNamed(wanted.family)!;
    return noteUse(deck, [family, askFamily(family, draw)]);
  }
  deck.seen = [...deck.seen.filter((id) => id !== wanted.id), wanted.id];
  const question = bank!.find(({ id }) => id === wanted.id)!;
  return askFromBank(question, draw);
}

/** A bank and built-in families, if there are both, are drawn on equally. */
function drawAny(draw: Draw): Question {
  const { deck, level, bank, random } = draw;
  const usesBank = bank?.length && (!deck.families.length || random.percent(50));
  return usesBank ? askFromBank(pickFromBank(deck, level, bank, random), draw) : askAnyFamily(draw);
}

export function drawQuestion(request: QuestionRequest, dealer: Dealer): Question {
  const { deck, wanted } = request;
  const draw = { ...request, dealer, random: new Random(deck.random) };
  const question = wanted ? drawWanted(wanted, draw) : drawAny(draw);
  deck.random = draw.random.state;
  return question;
}
