// Tries a template's dealings when it is read, so that its faults are met by its teacher and never
// by a pupil.
import { fingerprint } from '../../engine/hash.js';
import type { Template } from '../../engine/questions/question.js';
import { workOut, type Outcome } from '../../engine/questions/variables/deal.js';
import { Dealing, STEPS_A_FAULT, type Picker } from '../../engine/questions/variables/dealing.js';
import { faultOf, VariablesFault } from '../../engine/questions/variables/faults.js';
import type { Formula } from '../../engine/questions/variables/formula.js';
import { parseTemplate } from '../../engine/questions/variables/template.js';
import { Random } from '../../engine/random.js';

/** How many dealings are tried. A template with no more than this is tried in full. */
const USUAL_TRIES = 600;
/** Once a file has used up its budget, each of its further templates gets so many. */
const FEWEST_TRIES = 60;
/** Conditions that are met less often than this are searched, and what meets them is kept. */
const RARE_SHARE = 0.05;
const MOST_RARE_PICKS = 200;
/** Making a dealing costs about as much as so many steps of arithmetic. */
const STEPS_A_TRY = 10;

/** The steps of arithmetic that may be spent on one template, and on the templates of one file. */
const STEPS = { usual: 200_000, search: 3_000_000, file: 9_000_000, least: 3000 };

/** What is left of a file's share of work, so that no file takes long to read. */
export class Budget {
  steps = STEPS.file;
  templates = 0;
}

export interface Survey {
  /** The dealings that meet the conditions, each once and in no order. There is at least one. */
  outcomes: Outcome[];
  /** What went wrong in other dealings. */
  faults: VariablesFault[];
  facts: Pick<Template, 'count' | 'rarePicks'>;
}

/** Gives each list of picks in turn, as an odometer would. It is done when `next` says no. */
class Odometer {
  /** Each wheel's size is learnt when it is first turned, as a range may depend on an earlier pick. */
  private wheels: { at: number; count: number }[] = [];
  private reached = 0;

  readonly picker: Picker = (count) => (this.wheels[this.reached++] ??= { at: 0, count }).at;

  next(): boolean {
    const last = this.wheels.map(({ at, count }) => at + 1 < count).lastIndexOf(true);
    this.wheels = this.wheels.slice(0, last + 1);
    this.reached = 0;
    if (last >= 0) this.wheels[last]!.at++;
    return last >= 0;
  }
}

class Surveyor {
  readonly found = new Map<string, { outcome: Outcome; picks: number[] }>();
  readonly faults = new Map<string, VariablesFault>();
  /** The condition that stopped the dealing which got furthest through them. */
  unmet?: Formula;
  steps = 0;
  tries = 0;
  met = 0;
  /** The most dealings that any one path of picks has had room for. */
  widest = 1;

  constructor(private readonly template: Template) {}

  try(picker: Picker): void {
    const { variables } = parseTemplate(this.template);
    let width = 1;
    const dealing = new Dealing(variables, (count) => {
      width *= count;
      return picker(count);
    });
    try {
      const outcome = workOut(this.template, dealing);
      if ('unmet' in outcome) {
        const { conditions } = variables;
        if (conditions.indexOf(outcome.unmet) > conditions.indexOf(this.unmet!))
          this.unmet = outcome.unmet;
      } else {
        this.met++;
        this.found.set(outcome.signature, { outcome, picks: dealing.picks });
      }
    } catch (error) {
      if (!(error instanceof VariablesFault)) throw error;
      this.faults.set(error.message, error);
      this.steps += STEPS_A_FAULT;
    }
    this.tries++;
    this.steps += dealing.steps + STEPS_A_TRY;
    this.widest = Math.max(this.widest, width);
  }

  /** Says whether it reached the last dealing. */
  tryInTurn(mayGoOn: () => boolean): boolean {
    const odometer = new Odometer();
    while (mayGoOn()) {
      this.try(odometer.picker);
      if (!odometer.next()) return true;
    }
    return false;
  }
}

/** Throws a `VariablesFault` if no dealing can be made. */
export function survey(template: Template, budget: Budget): Survey {
  const surveyor = new Surveyor(template);
  const random = Random.seeded(fingerprint(JSON.stringify(template)), 'survey');
  const allowed = (steps: number) => Math.max(STEPS.least, Math.min(steps, budget.steps));
  const tryByChance = (mayGoOn: () => boolean) => {
    while (mayGoOn()) surveyor.try((count) => random.int(0, count - 1));
  };
  const within = (tries: number, steps: number) => {
    const end = surveyor.tries + tries;
    return () => surveyor.tries < end && surveyor.steps < allowed(steps);
  };

  tryByChance(within(FEWEST_TRIES, STEPS.usual));
  const isSmall = surveyor.widest <= USUAL_TRIES;
  if (!isSmall) tryByChance(within(USUAL_TRIES, STEPS.usual));
  const isRare = surveyor.met < RARE_SHARE * surveyor.tries;
  let isWhole = isSmall && surveyor.tryInTurn(within(2 * USUAL_TRIES, STEPS.usual));
  if (isRare && !isWhole && surveyor.unmet) {
    const mayGoOn = () =>
      surveyor.found.size < MOST_RARE_PICKS && surveyor.steps < allowed(STEPS.search);
    const canBeTriedInFull = surveyor.widest * (surveyor.steps / surveyor.tries) < STEPS.search;
    if (canBeTriedInFull)
      isWhole = surveyor.tryInTurn(() => surveyor.steps < allowed(STEPS.search));
    else tryByChance(mayGoOn);
  }
  budget.steps -= surveyor.steps;

  const faults = [...surveyor.faults.values()];
  const found = shuffled([...surveyor.found.values()], random);
  if (!found.length)
    throw faults[0] ?? faultOf(isWhole ? 'unmet' : 'seldomMet', { text: surveyor.unmet!.text });
  const rare = found.slice(0, MOST_RARE_PICKS);
  // Where most dealings were met again and again, few can have been missed.
  const isCounted = isWhole || surveyor.met > 8 * found.length;
  const facts = isRare
    ? { count: rare.length, rarePicks: rare.map(({ picks }) => picks) }
    : { ...(isCounted && { count: found.length }) };
  return { outcomes: (isRare ? rare : found).map(({ outcome }) => outcome), faults, facts };
}

const shuffled = <Item>(items: Item[], random: Random) =>
  items
    .map((item) => ({ item, luck: random.int(0, 1e9) }))
    .sort((a, b) => a.luck - b.luck)
    .map(({ item }) => item);
