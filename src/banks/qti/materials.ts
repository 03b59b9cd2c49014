// Reads QTI 1.2's materials, which are the texts and pictures of an item.
import type { Prose } from '../../engine/questions/prose.js';
import type { RichText } from '../rich-text.js';
import { childrenOf, rawText, textOf, type Node } from '../tree.js';

/** These materials are read as the HTML elements that do the same job. */
const AS_ELEMENT = new Map([
  ['mataudio', 'audio'],
  ['matvideo', 'video'],
  ['matapplication', 'embed'],
  ['matapplet', 'embed'],
]);
const MATERIALS = ['mattext', 'mat_formattedtext', 'matemtext', 'matimage', ...AS_ELEMENT.keys()];

/** The material of a node itself, not of the responses or choices inside it. */
export function materialsOf(node?: Node, also: string[] = []): Node[] {
  return childrenOf(node).flatMap((child) => {
    if (MATERIALS.includes(child.name) || also.includes(child.name)) return child;
    return /^(response_|render_)/.test(child.name) ? [] : materialsOf(child, also);
  });
}

/** Blackboard writes an empty attachment for each place where there could be one. */
const isEmptyAttachment = ({ name, attributes }: Node) =>
  name === 'matapplication' && !attributes.uri;

function materialProse(material: Node, rich: RichText, change: (text: string) => string): Prose {
  const { name, attributes } = material;
  const element = AS_ELEMENT.get(name);
  if (element)
    return rich.nodes([{ ...material, name: element, attributes: { src: attributes.uri } }]);
  if (name === 'matimage')
    return rich.picture(
      attributes.uri ?? `data:${attributes.imagtype ?? 'image/png'};base64,${textOf(material)}`,
      attributes.label,
    );
  const isHtml = attributes.texttype
    ? /html/i.test(attributes.texttype)
    : attributes.type === 'HTML' || /<\/\w|<(br|img)\b|&#?\w+;/i.test(rawText(material));
  const children = material.children.map((child) =>
    typeof child === 'string' ? change(child) : child,
  );
  return rich.within({ ...material, children }, isHtml);
}

/** `change` works on each text before it is parsed. */
export function proseOf(
  node: Node | undefined,
  rich: RichText,
  change = (text: string) => text,
): Prose {
  const parts = materialsOf(node)
    .filter((material) => !isEmptyAttachment(material))
    .map((material) => materialProse(material, rich, change));
  return parts.length === 1 ? parts[0]! : parts.map((children) => ({ tag: 'div', children }));
}
