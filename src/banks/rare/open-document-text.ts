// Reads the text of an OpenDocument cell, with the styles that say how each part of it is set.
import { elementsIn } from '../sheets/elements.js';
import type { Run, TextStyle } from '../sheets/runs.js';
import { childOf, childrenOf, type Node } from '../tree.js';

export interface Styles {
  /** How text is set, by the name of a span's or a cell's style. */
  text: Map<string | undefined, TextStyle>;
  hiddenTables: Set<string | undefined>;
}

/** Nothing that is shown needs a longer run of spaces. */
const MOST_SPACES = 8;
/** These hold text that is not part of the cell's. */
const ASIDE = /^(annotation|note|ruby-text|frame)$/;

/** Gives only what the style says, so that a span keeps the rest from the cell around it. */
function textStyleOf({ attributes }: Node): TextStyle {
  const style: TextStyle = {};
  const { 'text-position': position, 'text-underline-style': underline } = attributes;
  const { 'font-weight': weight, 'font-style': slant } = attributes;
  if (position) {
    const height = { super: 1, sub: -1 }[position.split(' ')[0]!] ?? parseFloat(position);
    style.position = height > 0 ? 'sup' : height < 0 ? 'sub' : undefined;
  }
  if (underline) style.u = underline !== 'none';
  if (weight) style.b = /bold|[6-9]00/.test(weight);
  if (slant) style.i = slant !== 'normal';
  return style;
}

export function stylesIn(xml: string): Styles {
  const styles: Styles = { text: new Map(), hiddenTables: new Set() };
  for (const style of elementsIn(xml, 'style')) {
    const { name } = style.attributes;
    const text = childOf(style, 'text-properties');
    if (text) styles.text.set(name, textStyleOf(text));
    if (childOf(style, 'table-properties')?.attributes.display === 'false')
      styles.hiddenTables.add(name);
  }
  return styles;
}

function runsIn(node: Node | string, outer: TextStyle, styles: Styles): Run[] {
  // Within a paragraph, any white space of the XML itself is one space.
  if (typeof node === 'string') return [{ ...outer, text: node.replace(/[ \t\r\n]+/g, ' ') }];
  const { name, attributes } = node;
  if (name === 's')
    return [
      { ...outer, text: ' '.repeat(Math.max(1, Math.min(Number(attributes.c) || 1, MOST_SPACES))) },
    ];
  if (name === 'tab') return [{ ...outer, text: '\t' }];
  if (name === 'line-break') return [{ ...outer, text: '\n' }];
  if (ASIDE.test(name)) return [];
  const style = { ...outer, ...styles.text.get(attributes['style-name']) };
  return node.children.flatMap((child) => runsIn(child, style, styles));
}

/** A cell's paragraphs hold its text as it was last shown, whatever the kind of its value. */
export function runsOfCell(cell: Node, styleName: string | undefined, styles: Styles): Run[] {
  const style = styles.text.get(styleName) ?? {};
  return childrenOf(cell, 'p', 'h').flatMap((paragraph, at) => [
    { text: at ? '\n' : '' },
    ...runsIn(paragraph, style, styles),
  ]);
}
