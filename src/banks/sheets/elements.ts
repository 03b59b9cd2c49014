// Walks a sheet's XML a part at a time, as a tree of the whole would be many times its size.
import { findAll, parseTree, type Node } from '../tree.js';

const PART_CHARACTERS = 100_000;

/** Matches the start of an element with this name, whatever its namespace's prefix. */
export const startOfElement = (name: string) => new RegExp(`<(?:\\w{1,20}:)?${name}[\\s/>]`, 'g');

/** Gives each element with this name, in order. Such elements must not lie within one another. */
export function* elementsIn(xml: string, name: string): Generator<Node> {
  const start = startOfElement(name);
  let from = xml.search(start);
  while (from >= 0) {
    start.lastIndex = from + PART_CHARACTERS;
    const next = start.exec(xml)?.index;
    yield* findAll(parseTree(xml.slice(from, next), true), name.toLowerCase());
    from = next ?? -1;
  }
}
