import type { ChoiceKey, Key } from '../../engine/questions/question.js';
import { likenessOfChoice } from '../classes/items.js';

const { compare } = new Intl.Collator('en', { numeric: true });

function sorted(key: ChoiceKey): ChoiceKey {
  if (key.ordered) return key;
  const likenesses = key.choices.map(likenessOfChoice);
  const order = [...key.choices.keys()].sort((a, b) => compare(likenesses[a]!, likenesses[b]!));
  return {
    ...key,
    choices: order.map((at) => key.choices[at]!),
    ...(key.feedback && { feedback: order.map((at) => key.feedback![at] ?? []) }),
    right: key.right.map((at) => order.indexOf(at)),
  };
}

/** No bank holds a dealing's choices in their first order, so sorting them undoes their shuffle. */
export function withSortedChoices(key: Key): Key {
  if (key.kind === 'gaps')
    return { ...key, gaps: key.gaps.map((gap) => (gap.kind === 'choice' ? sorted(gap) : gap)) };
  return key.kind === 'choice' ? sorted(key) : key;
}
