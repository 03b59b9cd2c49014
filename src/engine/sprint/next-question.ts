// Decides which question a pupil gets next, and whether they have been shown it before.
import type { RuleContext } from '../game.js';
import { FAMILIES, GRAPH_FAMILIES } from '../questions/catalogue.js';
import type { Wanted } from '../questions/deck.js';
import { isDealt } from '../questions/ids.js';
import type { Level } from '../questions/levels.js';
import type { QuestionProvider } from '../questions/provider.js';
import type { Bank } from '../questions/question.js';
import { Random } from '../random.js';
import { adaptFromBank, adaptFromFamilies, levelOf } from './adapting.js';
import { mixFromBank, mixFromFamilies } from './same-mix.js';
import type { SprintRules } from './settings.js';
import type { Runner } from './state.js';

/** Without `adapt`, a question that has no level of its own is asked as this. */
const USUAL_LEVEL: Level = 'middling';

function takeComeback(runner: Runner, bank: Bank): Wanted | undefined {
  // The teacher may have changed the bank since the game was saved.
  runner.comebacks = runner.comebacks.filter(
    ({ wanted }) => 'family' in wanted || bank.some(({ id }) => id === wanted.id),
  );
  const [next] = runner.comebacks;
  const isDue = next && next.after <= runner.tally.asked;
  return isDue ? runner.comebacks.shift()!.wanted : undefined;
}

/** A small bank can have nothing else to ask. The question just missed is then the last resort. */
function takeComebackEarly({ comebacks, deck }: Runner): Wanted {
  const other = comebacks.findIndex(
    ({ wanted }) => !('id' in wanted && wanted.id === deck.seen.at(-1)),
  );
  return comebacks.splice(Math.max(0, other), 1)[0]!.wanted;
}

function nextInPass(runner: Runner, bank: Bank, random: Random): Bank[number] {
  const { deck } = runner;
  const last = deck.seen.at(-1);
  const seen = new Set(deck.seen);
  if (bank.every(({ id }) => seen.has(id))) {
    runner.hasSeenBank = true;
    deck.seen = [];
    seen.clear();
  }
  return mixFromBank(bank, seen, random, last);
}

/** It gives nothing if all that it could ask is waiting to come back. */
function chooseFresh(
  { families: names, adapts }: SprintRules,
  runner: Runner,
  level: Level,
  bank: Bank,
  random: Random,
): Wanted | undefined {
  // A bank and built-in families, if there are both, take turns.
  if (bank.length && (!names.length || runner.tally.asked % 2 === 0)) {
    const question = adapts
      ? adaptFromBank(bank, runner, level, random)
      : nextInPass(runner, bank, random);
    return question && { id: question.id };
  }
  // With none named, the save's bank has gone, so it draws on the usual ones.
  const named = FAMILIES.filter(({ name }) => names.includes(name));
  const families = named.length ? named : GRAPH_FAMILIES;
  const { name } = adapts
    ? adaptFromFamilies(families, runner, level, random)
    : mixFromFamilies(families, runner.deck, random);
  return { family: name };
}

/** `shift` is the track's say in the level. */
export function drawNext(
  rules: SprintRules,
  runner: Runner,
  { seat, shift }: { seat: number; shift: number },
  { bank = [], t }: Pick<RuleContext, 'bank' | 't'>,
  provider: QuestionProvider,
) {
  const { deck, marks } = runner;
  const level = rules.adapts ? levelOf(runner, shift) : USUAL_LEVEL;
  const review = provider.reviewFor?.(marks);
  if (review) {
    const question = provider.draw({ seat, marks, deck, level, bank, t, wanted: review });
    return { question, wanted: review, isRepeat: false, isRerun: false };
  }

  const random = new Random(deck.random);
  const comeback = takeComeback(runner, bank);
  const wanted =
    comeback ?? chooseFresh(rules, runner, level, bank, random) ?? takeComebackEarly(runner);
  deck.random = random.state;

  const shown = new Set([...deck.seen, ...deck.asked]);
  const question = provider.draw({ seat, marks, deck, level, bank, t, wanted });
  // A template gives a new question in every pass through its bank.
  const isInLaterPass = 'id' in wanted && runner.hasSeenBank && !isDealt(question);
  const isRepeat = !!comeback || shown.has(question.id) || isInLaterPass;
  return { question, wanted, isRepeat, isRerun: isRepeat && !comeback };
}
