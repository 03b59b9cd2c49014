// A small tree for XML and HTML, and the ways that readers search it.
import { Parser } from 'htmlparser2';
import { EXPORTS } from './export-wording.js';
import { LIMITS, refusal } from './limits.js';

export interface Node {
  /** It is in lower case, without a namespace prefix. So are the attributes' names. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Node | string)[];
  line: number;
  /** Its closing tag was missing. */
  isUnclosed?: boolean;
}

/** Real exports and workbooks that are within the limit on size have fewer. */
const MOST = { tags: 1_200_000, attributes: 1_500_000, names: 1500 };

/**
 * Counts markup as it is parsed, and refuses what would exhaust the memory. Trees that are kept at
 * the same time, such as those of a zip's files, share one.
 */
export class MarkupBudget {
  private tags = 0;
  private attributes = 0;
  private readonly names = new Map<string, string>();

  addTag(): void {
    if (++this.tags > MOST.tags) throw refusal(EXPORTS.tooMuchMarkup);
  }

  addAttribute(): void {
    if (++this.attributes > MOST.attributes) throw refusal(EXPORTS.tooMuchMarkup);
  }

  /** Gives a name as a `Node` has it. All that bear it share one copy. */
  localName(written: string): string {
    let name = this.names.get(written);
    if (name === undefined) {
      if (this.names.size >= MOST.names) throw refusal(EXPORTS.tooMuchMarkup);
      name = written.slice(written.indexOf(':') + 1).toLowerCase();
      this.names.set(written, name);
    }
    return name;
  }
}

/** Objects with no prototype are several times larger than those that inherit from this empty one. */
const NO_ATTRIBUTES: Node['attributes'] = Object.create(null);
const NO_CHILDREN: Node['children'] = [];

/**
 * Forgives ill-formed markup, as real exports need. A DTD is never read, so no entity of its is expanded.
 * Nodes share their empty lists, so a node's `attributes` and `children` may be replaced, but not changed.
 */
export function parseTree(text: string, xmlMode: boolean, budget = new MarkupBudget()): Node {
  const root: Node = { name: '', attributes: NO_ATTRIBUTES, children: [], line: 1 };
  const open = [root];
  let line = 1;
  let nextBreak = text.indexOf('\n');
  // Text comes in pieces, one for each entity.
  let pieces: string[] = [];
  const endText = () => {
    if (!pieces.length) return;
    open.at(-1)!.children.push(pieces.join(''));
    pieces = [];
  };
  const parser: Parser = new Parser(
    {
      onattribute: () => budget.addAttribute(),
      onopentag(name, given) {
        if (open.length > LIMITS.depth) throw refusal('tooDeep');
        budget.addTag();
        endText();
        for (; nextBreak >= 0 && nextBreak < parser.startIndex; line++)
          nextBreak = text.indexOf('\n', nextBreak + 1);
        let attributes = NO_ATTRIBUTES;
        for (const key in given) {
          if (attributes === NO_ATTRIBUTES) attributes = Object.create(NO_ATTRIBUTES);
          attributes[budget.localName(key)] = given[key];
        }
        const node = { name: budget.localName(name), attributes, children: [], line };
        open.at(-1)!.children.push(node);
        open.push(node);
      },
      ontext: (piece) => pieces.push(piece),
      onclosetag(_, isImplied) {
        // A tag that is cut short is closed without ever being opened.
        if (open.length === 1) return;
        endText();
        const node = open.pop()!;
        if (isImplied && node.children.length) node.isUnclosed = true;
        // A list that has grown keeps spare room, which its copy does not.
        node.children = node.children.length ? node.children.slice() : NO_CHILDREN;
      },
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.end(text);
  endText();
  return root;
}

export const childrenOf = (node: Node | undefined, ...names: string[]) =>
  (node?.children ?? []).filter(
    (each): each is Node =>
      typeof each !== 'string' && (!names.length || names.includes(each.name)),
  );

export const childOf = (node: Node | undefined, name: string): Node | undefined =>
  node?.children.find((each): each is Node => typeof each !== 'string' && each.name === name);

/** Finds the elements with any of these names, at any depth, in document order. */
export function findAll(node: Node | undefined, ...names: string[]): Node[] {
  const found: Node[] = [];
  const visit = ({ children }: Node) => {
    for (const child of children) {
      if (typeof child === 'string') continue;
      if (names.includes(child.name)) found.push(child);
      visit(child);
    }
  };
  if (node) visit(node);
  return found;
}

export const rawText = (node: Node | string | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(rawText).join('') ?? '');

export const textOf = (node: Node | undefined) => rawText(node).trim();

/** Gives the node with each text changed. Only what differs is copied. */
export function mapText(node: Node, change: (text: string) => string): Node {
  const children = node.children.map((child) =>
    typeof child === 'string' ? change(child) : mapText(child, change),
  );
  return children.every((child, at) => child === node.children[at]) ? node : { ...node, children };
}

/** Counts the elements inside these nodes, and the nodes themselves. */
export const countElements = (nodes: Node['children']): number =>
  nodes.reduce(
    (sum: number, node) =>
      typeof node === 'string' ? sum : sum + 1 + countElements(node.children),
    0,
  );

/** Turns HTML's entities into their characters, and leaves tags as they were written. */
export const decodeEntities = (text: string) =>
  text.includes('&') ? rawText(parseTree(text.replaceAll('<', '&lt;'), false)) : text;
