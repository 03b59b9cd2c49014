import MagicString from 'magic-string';
import { nodesIn } from './syntax.js';

const startsWithSpread = ({ type, properties }) =>
  type === 'ObjectExpression' && properties.length > 1 && properties[0].type === 'SpreadElement';

/**
 * A Rollup plugin for the server. In Node 20, `{ ...seat, score }` clones `seat` and then makes a
 * new hidden class for each key that is added, every time. That is dozens of times slower than a
 * spread in any other place, and fills the heap. `{ ...null, ...seat, score }` means the same.
 */
export function quickSpreads() {
  return {
    name: 'quick-spreads',
    transform(code) {
      if (!/\{\s*\.\.\./.test(code)) return null;
      const output = new MagicString(code);
      for (const [node] of nodesIn(this.parse(code)))
        if (startsWithSpread(node)) output.appendLeft(node.properties[0].start, '...null, ');
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
