// QTI 1.2 never states a right answer, so it is worked out from the conditions that award marks.
import type { NumberAnswer } from '../../engine/questions/amount-keys.js';
import { childOf, childrenOf, findAll, textOf, type Node } from '../tree.js';

export interface Condition {
  score: number;
  /** Its comparisons, less any that are negated. */
  tests: Node[];
  /** How Blackboard compares a typed answer: `EXACT`, `CONTAINS` or `MATCHES`. */
  method?: string;
}

function testsIn(node?: Node): Node[] {
  return childrenOf(node).flatMap((child) => {
    // Brightspace ends by testing its own tallies, which are no answers.
    if (child.name === 'not' || /^D2L_/i.test(child.attributes.respident ?? '')) return [];
    return child.name.startsWith('var') ? child : testsIn(child);
  });
}

const isMethod = ({ attributes }: Node) =>
  (attributes.variablename ?? attributes.varname) === 'EvaluationType';

/**
 * Lists the conditions that earn marks. Some tools give the score by name, or say it only in a title
 * or by the feedback shown.
 */
export function conditionsOf(item: Node): Condition[] {
  return findAll(item, 'respcondition').flatMap((condition) => {
    const settings = childrenOf(condition, 'setvar');
    const method = textOf(settings.find(isMethod));
    const earning = settings
      .filter((setting) => !isMethod(setting))
      .filter(
        ({ attributes }) =>
          !/subtract/i.test(attributes.action ?? '') &&
          !/incorrect/i.test(attributes.varname ?? ''),
      );
    const value = textOf(earning[0]);
    const names = [
      condition.attributes.title,
      ...childrenOf(condition, 'displayfeedback').map(({ attributes }) => attributes.linkrefid),
    ];
    const isNamedRight =
      !value && (!!method || names.some((name) => name?.toLowerCase() === 'correct'));
    const score = /max/i.test(value) || isNamedRight ? 100 : Number(value);
    return score > 0 ? { score, method, tests: testsIn(childOf(condition, 'conditionvar')) } : [];
  });
}

/** Maps a choice's identifier to the feedback that is shown for picking it, where that is plain. */
export function feedbackByLabel(item: Node): Map<string | undefined, Node> {
  const feedbacks = new Map(
    childrenOf(item, 'itemfeedback').map((node) => [node.attributes.ident, node]),
  );
  // Blackboard names a choice's feedback after the choice.
  const byLabel = new Map(feedbacks);
  for (const condition of findAll(item, 'respcondition')) {
    const [test, another] = childrenOf(childOf(condition, 'conditionvar'));
    const feedback = feedbacks.get(childOf(condition, 'displayfeedback')?.attributes.linkrefid);
    if (feedback && test?.name === 'varequal' && !another) byLabel.set(textOf(test), feedback);
  }
  return byLabel;
}

/** Gives the tests of each condition on one response. Unless marks add up, only the best count. */
export function conditionsOn(
  conditions: Condition[],
  idents: Set<string | undefined> | undefined,
  addsUp: boolean,
): Node[][] {
  const isOnIt = ({ attributes }: Node) => !idents || idents.has(attributes.respident);
  const relevant = conditions
    .filter(({ tests }) => tests.some(isOnIt))
    .map(({ score, tests }) => ({ score, tests: tests.filter(isOnIt) }));
  const most = relevant.reduce((most, { score }) => Math.max(most, score), 0);
  return relevant.filter(({ score }) => addsUp || score === most).map(({ tests }) => tests);
}

export function numbersIn(tests: Node[]): NumberAnswer[] {
  const values = (pattern: RegExp) => tests.filter(({ name }) => pattern.test(name)).map(textOf);
  const equal = values(/^varequal$/);
  const [least] = values(/^vargte?$/);
  const [most] = values(/^varlte?$/);
  return least && most ? [{ value: equal[0], least, most }] : equal.map((value) => ({ value }));
}
