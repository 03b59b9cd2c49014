// Deals a question that has variables.
import { fingerprint } from '../../hash.js';
import type { Random } from '../../random.js';
import { dealtId } from '../ids.js';
import { listed } from '../marking/dispatch.js';
import type { Prose } from '../prose.js';
import type { BankQuestion, GapKey, Key, Template } from '../question.js';
import { Checker } from './checker.js';
import { dealChoices } from './deal-choices.js';
import { dealDiagram } from './deal-diagram.js';
import { dealTyped, firstAnswerOf } from './deal-typed.js';
import { Dealing, STEPS_A_FAULT, type Picker } from './dealing.js';
import { evaluate } from './evaluate.js';
import { VariablesFault } from './faults.js';
import type { Formula } from './formula.js';
import { listsOf } from '../lists.js';
import { parseTemplate } from './template.js';
import { fillProse, type ValueOf } from './texts.js';
import { write } from './write.js';

/** What all the dealings of a template share. */
export type Heading = Omit<BankQuestion, keyof Dealt | 'template'>;

export type Dealt = Pick<BankQuestion, 'prompt' | 'key' | 'answer' | 'working'>;

/** A dealing whose every formula has been worked out. */
export interface Outcome {
  valueOf: ValueOf;
  /** It is the same for dealings that ask the same thing. */
  signature: string;
}

/** One draw does no more than this, whatever it is given to deal. */
const EFFORT = { tries: 2000, steps: 60_000, questions: 40 };

/** Once each dealing that was asked has been met about so often, a new one would have been met too. */
const MEETINGS = 12;

/** Gives the condition that is not met, if there is one. It throws a `VariablesFault`. */
export function workOut(template: Template, dealing: Dealing): Outcome | { unmet: Formula } {
  const unmet = dealing.findUnmet();
  if (unmet) return { unmet };
  const { formulas, defining } = parseTemplate(template);
  const values = new Map([...formulas].map(([text, each]) => [text, evaluate(each, dealing)]));
  const valueOf = (formula: string) => values.get(formula) ?? '';
  return { valueOf, signature: defining.map((formula) => write(valueOf(formula))).join('|') };
}

/** Numbers and algebra are set as mathematics, unless they hold words or a tolerance. */
function answerOf(key: GapKey): Prose {
  if (key.kind === 'choice') return listed(key.right.map((at) => key.choices[at]!));
  const text = firstAnswerOf(key);
  const isWords = ['text', 'date', 'quantity'].includes(key.kind);
  return isWords || /\d\s\d{3}|[±⁰¹²³⁴-⁹]|\.\.|[a-z]{3}/.test(text) ? [text] : [{ maths: text }];
}

/** The parts of a time or a ratio are shown with the colon that their gaps have between them. */
function separatorOfGaps(prompt: Prose): string {
  const places = prompt.flatMap((part, at) =>
    typeof part === 'object' && 'gap' in part ? at : [],
  );
  const between = prompt.slice(places[0], places.at(-1)).filter((part) => typeof part === 'string');
  const [only, other] = new Set(between);
  return !other && only?.trim() === ':' ? only : '; ';
}

/** It throws a `VariablesFault` if these values make no fit question. */
export function questionFrom(template: Template, { valueOf }: Outcome, checker: Checker): Dealt {
  const { explanation, diagram, markings, comparesOnlyText } = template;
  const prompt = fillProse(template.prompt, valueOf);
  const keys = listsOf(template.key).map((key, at) => {
    if (key.kind === 'choice') return dealChoices(key, !comparesOnlyText, valueOf, checker);
    return key.kind === 'text'
      ? dealTyped(key, markings[at] ?? { kind: 'text' }, prompt, valueOf, checker)
      : key;
  }) as GapKey[];
  const key: Key = template.key.kind === 'gaps' ? { kind: 'gaps', gaps: keys } : keys[0]!;
  return {
    prompt: diagram ? [...prompt, dealDiagram(diagram, valueOf)] : prompt,
    key,
    answer: listed(keys.map(answerOf), separatorOfGaps(prompt)),
    working: explanation.length ? [fillProse(explanation, valueOf)] : [],
  };
}

/** Where the conditions are seldom met, the picks that meet them were found when it was read. */
function pickerFor({ rarePicks }: Template, random: Random): Picker {
  const known = rarePicks ? [...random.pick(rarePicks)] : [];
  return (count) => (known.shift() ?? random.int(0, count - 1)) % count;
}

function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof VariablesFault) return undefined;
    throw error;
  }
}

/** Gives a dealing that is not among `asked`, or failing that any. It gives nothing if it finds none. */
export function findDealing(
  heading: Heading,
  template: Template,
  random: Random,
  asked: ReadonlySet<string> = new Set(),
): BankQuestion | undefined {
  const variables = unlessFaulty(() => parseTemplate(template).variables);
  if (!variables) return undefined;
  const repeats = new Map<string, Outcome>();
  let { steps, questions } = EFFORT;
  let repeatCount = 0;
  const checker = new Checker();
  const ask = (id: string, outcome: Outcome) => {
    const dealt =
      questions-- > 0 &&
      checker.shareUsed < 1 &&
      unlessFaulty(() => questionFrom(template, outcome, checker));
    return dealt ? { ...heading, id, ...dealt } : undefined;
  };

  for (let count = 0; count < EFFORT.tries && steps > 0 && questions > 0; count++) {
    const dealing = new Dealing(variables, pickerFor(template, random));
    const outcome = unlessFaulty(() => workOut(template, dealing));
    steps -= dealing.steps + (outcome ? 0 : STEPS_A_FAULT);
    if (!outcome || 'unmet' in outcome) continue;
    const id = dealtId(heading.id, fingerprint(outcome.signature).slice(-8));
    if (asked.has(id)) {
      repeats.set(id, outcome);
      if (++repeatCount > MEETINGS * (repeats.size + 1)) break;
    } else {
      const question = ask(id, outcome);
      if (question) return question;
    }
  }
  // All have been asked, so the one that was asked longest ago comes back.
  questions = EFFORT.questions;
  for (const id of asked) {
    const question = repeats.has(id) && ask(id, repeats.get(id)!);
    if (question) return question;
  }
  return undefined;
}

/** It never fails: the bank holds one dealing that is known to be sound. */
export function dealTemplate(
  { template, ...sample }: BankQuestion,
  random: Random,
  asked?: ReadonlySet<string>,
): BankQuestion {
  return findDealing(sample, template!, random, asked) ?? { ...sample, id: dealtId(sample.id, '') };
}
