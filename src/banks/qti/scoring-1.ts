// QTI 1.2 never states a right answer, so it is worked out from the conditions that award marks.
import type { NumberAnswer } from '../number-key.js';
import { childOf, childrenOf, findAll, textOf, type Node } from '../tree.js';

export interface Condition {
  score: number;
  /** Its comparisons, less any that are negated. */
  tests: Node[];
}

function testsIn(node?: Node): Node[] {
  return childrenOf(node).flatMap((child) => {
    if (child.name === 'not') return [];
    return child.name.startsWith('var') ? child : testsIn(child);
  });
}

/**
 * Lists the conditions that earn marks. Some tools give the score by name, or say it only in a title
 * or by the feedback shown.
 */
export function conditionsOf(item: Node): Condition[] {
  return findAll(item, 'respcondition').flatMap((condition) => {
    const earning = childrenOf(condition, 'setvar').filter(
      ({ attributes }) =>
        !/subtract/i.test(attributes.action ?? '') && !/incorrect/i.test(attributes.varname ?? ''),
    );
    const value = textOf(earning[0]);
    const names = [
      condition.attributes.title,
      ...childrenOf(condition, 'displayfeedback').map(({ attributes }) => attributes.linkrefid),
    ];
    const isNamedRight = !value && names.some((name) => name?.toLowerCase() === 'correct');
    const score = /max/i.test(value) || isNamedRight ? 100 : Number(value);
    return score > 0 ? { score, tests: testsIn(childOf(condition, 'conditionvar')) } : [];
  });
}

/** Gives the tests of each condition on one response. Unless marks add up, only the best count. */
export function conditionsOn(
  conditions: Condition[],
  idents: Set<string | undefined> | undefined,
  addsUp: boolean,
): Node[][] {
  const relevant = conditions
    .map(({ score, tests }) => ({
      score,
      tests: tests.filter(({ attributes }) => !idents || idents.has(attributes.respident)),
    }))
    .filter(({ tests }) => tests.length);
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
