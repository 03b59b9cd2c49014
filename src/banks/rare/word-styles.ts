// Finds a paragraph's or a run's properties, which may be its own or come from a chain of styles.
import { childOf, childrenOf, findAll, type Node } from '../tree.js';
import { STYLE } from '../typed/styled.js';

const LONGEST_CHAIN = 10;
/** A colour whose red, green and blue are closer than this is black, white or grey. */
const LEAST_TINT = 48;

/** Elements by name. A later one has replaced an earlier. */
export type Properties = Map<string, Node>;

const WANTED = new Set(
  'b i u strike highlight shd color vertalign vanish rfonts numid ilvl outlinelvl'.split(' '),
);

export const valueOf = (node: Node | undefined, name: string) =>
  childOf(node, name)?.attributes.val;

export function withOwn(inherited: Properties, own: Node | undefined): Properties {
  const properties = new Map(inherited);
  for (const child of [...childrenOf(own), ...childrenOf(childOf(own, 'numpr'))])
    if (WANTED.has(child.name)) properties.set(child.name, child);
  return properties;
}

export class Styles {
  private readonly byId: Map<string | undefined, Node>;
  private readonly found = new Map<string, Properties>();

  constructor(root: Node | undefined) {
    this.byId = new Map(findAll(root, 'style').map((style) => [style.attributes.styleid, style]));
  }

  /** Gives what a style says of both paragraphs and runs. */
  propertiesOf(id = '', depth = 0): Properties {
    const style = this.byId.get(id);
    if (!style || depth > LONGEST_CHAIN) return new Map();
    if (!this.found.has(id)) {
      const inherited = this.propertiesOf(valueOf(style, 'basedon'), depth + 1);
      this.found.set(id, withOwn(withOwn(inherited, childOf(style, 'ppr')), childOf(style, 'rpr')));
    }
    return this.found.get(id)!;
  }
}

export const settingOf = (properties: Properties, name: string) =>
  properties.get(name)?.attributes.val;

export function isOn(properties: Properties, name: string): boolean {
  const node = properties.get(name);
  return !!node && !/^(0|false|off|none|white)$/.test(node.attributes.val ?? '');
}

function isTinted(colour = ''): boolean {
  const parts = /^(\w\w)(\w\w)(\w\w)$/
    .exec(colour)
    ?.slice(1)
    .map((part) => parseInt(part, 16));
  return !!parts && Math.max(...parts) - Math.min(...parts) >= LEAST_TINT;
}

export function styleOf(properties: Properties): number {
  const position = settingOf(properties, 'vertalign');
  const has = {
    bold: isOn(properties, 'b'),
    italic: isOn(properties, 'i'),
    underline: isOn(properties, 'u'),
    struck: isOn(properties, 'strike'),
    highlight: isOn(properties, 'highlight') || isTinted(properties.get('shd')?.attributes.fill),
    colour: isTinted(settingOf(properties, 'color')),
    raised: position === 'superscript',
    lowered: position === 'subscript',
  };
  const names = Object.keys(has) as (keyof typeof has)[];
  return names.reduce((sum, name) => sum + (has[name] ? STYLE[name] : 0), 0);
}
