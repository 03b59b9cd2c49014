// Works out the right answers of a QTI 2.1 item that states none, from the rules that award marks.
import { childOf, childrenOf, findAll, textOf, type Node } from '../tree.js';

/** Lists a condition's comparisons, less any that are negated. */
function testsIn(node: Node): Node[] {
  if (/^(match|stringmatch|equal|member)$/.test(node.name)) return [node];
  return /^(and|or)$/.test(node.name) ? childrenOf(node).flatMap(testsIn) : [];
}

/** Maps each response's identifier to the values that the item's rules reward most. */
export function rewardedValues(item: Node): Map<string | undefined, string[]> {
  const bestAnswers = new Map<string | undefined, { score: number; values: string[] }>();
  for (const rule of findAll(childOf(item, 'responseprocessing'), 'responseif', 'responseelseif')) {
    const [condition] = childrenOf(rule);
    const outcome = childrenOf(rule, 'setoutcomevalue').find(({ attributes }) =>
      /score/i.test(attributes.identifier ?? ''),
    );
    const score = Number(textOf(findAll(outcome, 'basevalue')[0]));
    if (!condition || !(score > 0) || findAll(outcome, 'subtract').length) continue;
    for (const test of testsIn(condition)) {
      const name = childOf(test, 'variable')?.attributes.identifier;
      if (score > (bestAnswers.get(name)?.score ?? 0)) bestAnswers.set(name, { score, values: [] });
      if (score === bestAnswers.get(name)!.score)
        for (const value of findAll(test, 'basevalue'))
          bestAnswers.get(name)!.values.push(textOf(value));
    }
  }
  return new Map([...bestAnswers].map(([name, { values }]) => [name, values]));
}
