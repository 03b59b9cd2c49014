// Checks a question that has variables, and makes the template that a bank keeps of it.
import type { GapKey, Key, Template } from '../../engine/questions/question.js';
import { Checker } from '../../engine/questions/variables/checker.js';
import { questionFrom, type Dealt, type Outcome } from '../../engine/questions/variables/deal.js';
import { VariablesFault } from '../../engine/questions/variables/faults.js';
import { listsOf } from '../../engine/questions/lists.js';
import type { Translator } from '../../engine/translator.js';
import type { Marking } from '../answers/kinds.js';
import { LIMITS } from '../limits.js';
import { isBlank } from '../rich-text.js';
import { doubt, skip } from '../skips.js';
import { asTrueOrFalse, markingOf } from './markings.js';
import { survey, type Budget } from './survey.js';
import { withPlainFormulas, withPlainFormulasInChoices } from './unstyled.js';
import { TEMPLATES } from './wording.js';

/** So many dealings are made into whole questions, and so many tell an answer's kind. */
const SAMPLES = { questions: 12, kinds: 6, untilOneIsFit: 200 };
/** In steps of arithmetic: the cost of making a whole question, and of all that a checker may do. */
const STEPS = { question: 500, checker: 100_000 };

/** What a reader found of a question with variables. */
interface Written extends Pick<Template, 'prompt' | 'key' | 'diagram'> {
  variables?: string;
  explanation?: Template['explanation'];
  marking?: Marking[];
}

export type Asked = Dealt & { template?: Template };

function tryQuestions(template: Template, outcomes: Outcome[], budget: Budget) {
  const faults: VariablesFault[] = [];
  let sample: Dealt | undefined;
  for (const [at, outcome] of outcomes.entries()) {
    const most = sample ? SAMPLES.questions : SAMPLES.untilOneIsFit;
    if (at >= (budget.steps > 0 ? most : Number(!sample) * SAMPLES.questions)) break;
    const checker = new Checker();
    try {
      const question = questionFrom(template, outcome, checker);
      sample ??= question;
    } catch (error) {
      if (!(error instanceof VariablesFault)) throw error;
      faults.push(error);
    }
    budget.steps -= STEPS.question + checker.shareUsed * STEPS.checker;
    if (checker.shareUsed > 1) break;
  }
  return { sample, faults };
}

/** Choices that clash, and a range that another variable leaves empty, are part of ordinary dealing. */
function doubtFaults(faults: VariablesFault[]): void {
  const worrying = faults.filter(({ fault }) => fault !== 'sameChoice' && fault !== 'emptyRange');
  for (const { phrase } of new Map(worrying.map((each) => [each.fault, each])).values())
    doubt(TEMPLATES.sometimes, { reason: phrase });
}

const withLists = (key: Key, lists: GapKey[]): Key =>
  key.kind === 'gaps' ? { ...key, gaps: lists } : lists[0]!;

/** Gives one sound dealing, with the template. It throws the reason if there is none. */
export function readTemplate(parsed: Written, budget: Budget, t: Translator): Asked {
  const { diagram, marking = [] } = parsed;
  const prompt = withPlainFormulas(parsed.prompt);
  const explanation = withPlainFormulas(parsed.explanation ?? []);
  if (++budget.templates > LIMITS.templates) skip(TEMPLATES.tooMany, { max: LIMITS.templates });
  if (parsed.key.kind === 'drag') skip(TEMPLATES.dragged);
  if (diagram && !diagram.alt.trim()) doubt(TEMPLATES.noAlt);
  const draft: Template = {
    variables: parsed.variables?.trim() ?? '',
    prompt,
    ...(diagram && { diagram }),
    key: withLists(parsed.key, (listsOf(parsed.key) as GapKey[]).map(withPlainFormulasInChoices)),
    markings: [],
    explanation: isBlank(explanation) ? [] : explanation,
  };
  const { outcomes, faults, facts } = survey(draft, budget);

  const sampling = { prompt, outcomes: outcomes.slice(0, SAMPLES.kinds), t };
  const lists = (listsOf(draft.key) as GapKey[]).map((key) => asTrueOrFalse(key, sampling));
  const markings = lists.map((key, at) => markingOf(key, marking[at], sampling));
  let template: Template = { ...draft, key: withLists(draft.key, lists), markings, ...facts };
  let tried = tryQuestions(template, outcomes, budget);
  if (!tried.sample && tried.faults.some(({ fault }) => fault === 'sameChoice')) {
    template = { ...template, comparesOnlyText: true };
    tried = tryQuestions(template, outcomes, budget);
    doubt(TEMPLATES.equalChoice);
  }
  if (!tried.sample) throw tried.faults[0]!;
  doubtFaults([...faults, ...tried.faults]);
  return { ...tried.sample, template };
}
