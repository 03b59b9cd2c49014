// Turns one element of a file's markup into the markup that a question may keep.
import { HTML_TAGS, isAllowed, MATHML_TAGS } from '../../engine/questions/markup.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Node } from '../tree.js';

/** A question may turn on which word is underlined, and editors often say so with a style. */
const STYLES: [tag: string, style: RegExp][] = [
  ['u', /text-decoration(-line)?:[^;:]*underline|qti-underline/],
  ['s', /text-decoration(-line)?:[^;:]*line-through/],
  ['b', /font-weight: ?(bold|[6-9]00)/],
  ['i', /font-style: ?italic/],
  ['sup', /vertical-align: ?super/],
  ['sub', /vertical-align: ?sub/],
];

/** These hold only rows or items, so nothing may be put around what they hold. */
const STRUCTURE = /^(table|thead|tbody|tfoot|tr|ul|ol|dl)$/;

function styled({ name, attributes }: Node, content: Prose): Prose {
  if (!attributes.style && !attributes.class) return content;
  if (!content.length || STRUCTURE.test(name) || MATHML_TAGS.has(name)) return content;
  const style = `${attributes.style};${attributes.class}`.toLowerCase();
  return STYLES.filter(([tag, pattern]) => tag !== name && pattern.test(style)).reduce(
    (children: Prose, [tag]) => [{ tag, children }],
    content,
  );
}

const operator = (sign: string) => ({ tag: 'mo', children: [sign] });

/** `content` is what the element holds, already converted. An unknown tag leaves only that. */
export function keptElement(node: Node, content: Prose): Prose {
  const { attributes } = node;
  const tag = node.name === 'strike' ? 's' : node.name;
  const children = styled(node, content);
  if (/^h[1-6]$/.test(tag)) return [{ tag: 'p', children: [{ tag: 'b', children }] }];
  if (tag === 'mfenced') {
    const { open = '(', close = ')' } = attributes;
    return [{ tag: 'mrow', children: [operator(open), ...children, operator(close)] }];
  }
  if (!HTML_TAGS.has(tag) && !MATHML_TAGS.has(tag)) return children;
  const kept = Object.entries(attributes).filter(
    ([key, value = '']) => !/^(alt|src)$/.test(key) && value !== 'ltr' && isAllowed(key, value),
  );
  if (!kept.length) return [{ tag, children }];
  return [{ tag, children, attributes: Object.fromEntries(kept) as Record<string, string> }];
}
