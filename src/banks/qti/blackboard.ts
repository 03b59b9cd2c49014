import { childrenOf, findAll, type Node } from '../tree.js';

/**
 * Blackboard leaves a matching question's choices empty and lists their texts apart, with each row's
 * text after its response. This moves them to where the standard has them.
 */
export function normalizeMatchingQuestion(presentation?: Node): void {
  const flows = findAll(presentation, 'flow');
  const apart = flows.find(({ attributes }) => attributes.class === 'RIGHT_MATCH_BLOCK');
  // A skipped question is read twice, and its texts have been moved by then.
  if (!apart?.children.length) return;
  const texts = childrenOf(apart);
  apart.children = [];
  for (const row of flows) {
    const [response, ...rest] = childrenOf(row);
    if (response?.name !== 'response_lid') continue;
    findAll(response, 'response_label').forEach((label, at) => {
      label.children = texts.slice(at, at + 1);
    });
    response.children = [...rest, ...response.children];
    row.children = [response];
  }
}
