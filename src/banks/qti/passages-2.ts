// Finds the passages that an item of QTI 2 or 3 keeps in other files.
import type { Prose } from '../../engine/questions/prose.js';
import { EXPORTS } from '../export-wording.js';
import { addressOf } from '../markup/embedded.js';
import { checkChoiceCount, flaw } from '../skips.js';
import { childOf, childrenOf, findAll, type Node } from '../tree.js';
import type { Neighbours } from './neighbours.js';

export const isPassageReference = (node: Node) =>
  node.name === 'assessmentstimulusref' ||
  node.name === 'include' ||
  (node.name === 'object' && /^[^:]*\.x?html?$/i.test(addressOf(node)));

/** Gives a function that puts the item's passages above its prompt. Call it between questions. */
export function passagesOf(item: Node, neighbours: Neighbours): (prompt: Prose) => Prose {
  const passages = [
    ...childrenOf(item, 'assessmentstimulusref'),
    ...findAll(childOf(item, 'itembody'), 'include', 'object'),
  ]
    .filter(isPassageReference)
    .map((node) => ({ address: addressOf(node), passage: neighbours.passageAt(addressOf(node)) }));
  const { sectionText } = neighbours;
  return (prompt) => {
    if (!passages.length) return sectionText?.offerTo(prompt) ?? prompt;
    checkChoiceCount(passages.length);
    return passages.reduceRight((below, { address, passage }) => {
      if (!passage) flaw(EXPORTS.noPassage, { text: address });
      return passage?.above(below) ?? below;
    }, prompt);
  };
}
