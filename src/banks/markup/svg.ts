// Makes a picture of a drawing that is written inline. Shown as an image, it can run and fetch nothing.
import { toBase64 } from '../../engine/base64.js';
import type { Node } from '../tree.js';

/** SVG minds case, which a `Node` has lost. These are the names that drawings commonly use. */
const MIXED_CASE = new Map(
  `viewBox preserveAspectRatio linearGradient radialGradient gradientUnits gradientTransform spreadMethod
  clipPath clipPathUnits textPath textLength lengthAdjust startOffset pathLength markerWidth markerHeight
  markerUnits refX refY patternUnits patternContentUnits patternTransform maskUnits maskContentUnits
  foreignObject filterUnits feGaussianBlur feOffset feBlend feFlood feComposite feColorMatrix feMerge
  feMergeNode feDropShadow stdDeviation`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

const NAME = /^[a-z][\w-]*$/;

const escaped = (text: string) => text.replace(/[<&">]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function sourceOf(node: Node | string): string {
  if (typeof node === 'string') return escaped(node);
  if (node.name === 'script' || !NAME.test(node.name)) return '';
  const tag = MIXED_CASE.get(node.name) ?? node.name;
  const attributes = Object.entries(node.attributes)
    .filter(([name]) => NAME.test(name) && !name.startsWith('on'))
    .map(([name, value = '']) => ` ${MIXED_CASE.get(name) ?? name}="${escaped(value)}"`);
  return `<${tag}${attributes.join('')}>${node.children.map(sourceOf).join('')}</${tag}>`;
}

/** A file's contents as a data address holds them. */
export const standardBase64 = (bytes: Uint8Array) =>
  toBase64(bytes).replaceAll('-', '+').replaceAll('_', '/');

export function dataAddressOfDrawing(svg: Node): string {
  const attributes = { ...svg.attributes, xmlns: 'http://www.w3.org/2000/svg' };
  const bytes = new TextEncoder().encode(sourceOf({ ...svg, attributes }));
  return `data:image/svg+xml;base64,${standardBase64(bytes)}`;
}
