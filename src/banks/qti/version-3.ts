// QTI 3 is QTI 2 with its names respelt: `<qti-simple-choice>` was `<simpleChoice>`.
import type { Node } from '../tree.js';

const PREFIX = 'qti-';

/** Gives the elements and their attributes the names that they have in QTI 2. It tells whether any changed. */
export function respellAsVersion2(node: Node): boolean {
  let isVersion3 = node.name.startsWith(PREFIX);
  if (isVersion3) {
    node.name = node.name.slice(PREFIX.length).replaceAll('-', '');
    const attributes = Object.entries(node.attributes);
    if (attributes.some(([name]) => name.includes('-')))
      node.attributes = Object.fromEntries(
        attributes.map(([name, value]) => [name.replaceAll('-', ''), value]),
      );
  }
  for (const child of node.children)
    if (typeof child !== 'string' && respellAsVersion2(child)) isVersion3 = true;
  return isVersion3;
}
