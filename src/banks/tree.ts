// A small tree for XML and HTML, and the ways that readers search it.
import { Parser } from 'htmlparser2';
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

const localName = (name: string) => name.slice(name.indexOf(':') + 1).toLowerCase();

/** Forgives ill-formed markup, as real exports need. A DTD is never read, so no entity of its is expanded. */
export function parseTree(text: string, xmlMode: boolean): Node {
  const open: Node[] = [{ name: '', attributes: {}, children: [], line: 1 }];
  let line = 1;
  let nextBreak = text.indexOf('\n');
  const parser: Parser = new Parser(
    {
      onopentag(name, given) {
        if (open.length > LIMITS.depth) throw refusal('tooDeep');
        for (; nextBreak >= 0 && nextBreak < parser.startIndex; line++)
          nextBreak = text.indexOf('\n', nextBreak + 1);
        const attributes: Node['attributes'] = Object.create(null);
        for (const key in given) attributes[localName(key)] = given[key];
        const node = { name: localName(name), attributes, children: [], line };
        open.at(-1)!.children.push(node);
        open.push(node);
      },
      ontext(chunk) {
        const { children } = open.at(-1)!;
        if (typeof children.at(-1) === 'string') children[children.length - 1] += chunk;
        else children.push(chunk);
      },
      onclosetag(_, isImplied) {
        // A tag that is cut short is closed without ever being opened.
        if (open.length === 1) return;
        const node = open.pop()!;
        if (isImplied && node.children.length) node.isUnclosed = true;
      },
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.end(text);
  return open[0]!;
}

export const childrenOf = (node: Node | undefined, ...names: string[]) =>
  (node?.children ?? []).filter(
    (each): each is Node =>
      typeof each !== 'string' && (!names.length || names.includes(each.name)),
  );

export const childOf = (node: Node | undefined, name: string): Node | undefined =>
  childrenOf(node, name)[0];

/** Finds the elements with any of these names, at any depth, in document order. */
export function findAll(node: Node | undefined, ...names: string[]): Node[] {
  const found: Node[] = [];
  const visit = (each: Node) => {
    if (names.includes(each.name)) found.push(each);
    childrenOf(each).forEach(visit);
  };
  childrenOf(node).forEach(visit);
  return found;
}

export const rawText = (node: Node | string | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(rawText).join('') ?? '');

export const textOf = (node: Node | undefined) => rawText(node).trim();

/** Makes a copy with each text changed. */
export const mapText = (node: Node, change: (text: string) => string): Node => ({
  ...node,
  children: node.children.map((child) =>
    typeof child === 'string' ? change(child) : mapText(child, change),
  ),
});
