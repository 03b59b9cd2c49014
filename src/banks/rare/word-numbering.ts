// Works out the numbers and letters of Word's automatic lists, which are not in a document's text.
import { childOf, childrenOf, findAll, type Node } from '../tree.js';
import { settingOf, valueOf, type Styles } from './word-styles.js';
import { symbolOf } from './word-symbols.js';

interface Level {
  start: number;
  format: string;
  /** It is like `%1.`, where `%1` is the count at the first level. */
  pattern: string;
  /** The paragraph style that puts a paragraph at this level. */
  style?: string;
}

interface List {
  levels: (Level | undefined)[];
  /** Lists that are made from one abstract list count on from one another, and so share these. */
  counts: (number | undefined)[];
  /** The levels that start again when this list is first used. */
  restarts: Set<number>;
}

const LEVELS = 9;
const LONGEST_PATTERN = 40;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const CYRILLIC = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const MOST_ROMAN = 39;

function written(count: number, format = ''): string {
  let text: string | undefined;
  if (format.endsWith('Letter')) text = LATIN[count - 1];
  else if (format.startsWith('russian')) text = CYRILLIC[count - 1];
  else if (format.endsWith('Roman') && count > 0 && count <= MOST_ROMAN)
    text = 'x'.repeat(count / 10) + ROMAN_UNITS[count % 10];
  else if (format === 'none') text = '';
  text ??= String(count);
  return /upper/i.test(format) ? text.toUpperCase() : text;
}

const levelOf = (node: Node): Level => ({
  start: Number(valueOf(node, 'start') ?? 0),
  format: valueOf(node, 'numfmt') ?? 'decimal',
  pattern: (valueOf(node, 'lvltext') ?? '').slice(0, LONGEST_PATTERN),
  style: valueOf(node, 'pstyle'),
});

function depthOf({ attributes }: Node): number {
  const depth = Number(attributes.ilvl);
  return depth >= 0 && depth < LEVELS ? depth : 0;
}

function abstractList(node: Node): Omit<List, 'restarts'> {
  const levels: List['levels'] = [];
  for (const level of childrenOf(node, 'lvl')) levels[depthOf(level)] = levelOf(level);
  return { levels, counts: [] };
}

/** A box or a tick that is used as a bullet may mark the key. */
function bulletOf({ pattern }: Level): string {
  const symbol = pattern >= '\uF000' ? symbolOf('Wingdings', pattern.charCodeAt(0)) : pattern;
  return symbol && '☐☒☑✓'.includes(symbol) ? symbol : '•';
}

export class Numbering {
  private readonly lists = new Map<string | undefined, List>();

  constructor(root: Node | undefined, styles: Styles) {
    const abstracts = findAll(root, 'abstractnum');
    const byId = new Map(
      abstracts.map((node) => [node.attributes.abstractnumid, abstractList(node)]),
    );
    const nums = findAll(root, 'num');
    const abstractIds = new Map(
      nums.map((num) => [num.attributes.numid, valueOf(num, 'abstractnumid')]),
    );
    // An abstract list may only name a style, whose own list has the levels.
    for (const node of abstracts) {
      const link = valueOf(node, 'numstylelink');
      const linked =
        link && byId.get(abstractIds.get(settingOf(styles.propertiesOf(link), 'numid')));
      if (linked) byId.set(node.attributes.abstractnumid, linked);
    }
    for (const num of nums) {
      const abstract = byId.get(valueOf(num, 'abstractnumid'));
      if (!abstract) continue;
      const list = {
        levels: [...abstract.levels],
        counts: abstract.counts,
        restarts: new Set<number>(),
      };
      for (const override of childrenOf(num, 'lvloverride')) {
        const depth = depthOf(override);
        const own = childOf(override, 'lvl');
        const level = own ? levelOf(own) : list.levels[depth];
        const start = valueOf(override, 'startoverride');
        list.levels[depth] = level && { ...level, start: Number(start ?? level.start) };
        if (start !== undefined) list.restarts.add(depth);
      }
      this.lists.set(num.attributes.numid, list);
    }
  }

  /** Counts a paragraph, and gives its label and its depth. It gives nothing for one in no list. */
  next(id: string | undefined, givenDepth: string | undefined, style?: string) {
    const list = id === undefined ? undefined : this.lists.get(id);
    if (!list) return undefined;
    const { levels, counts, restarts } = list;
    const styleDepth = levels.findIndex((level) => style && level?.style === style);
    const depth = Number(givenDepth ?? Math.max(0, styleDepth));
    const level = levels[depth];
    if (!level) return undefined;
    const count = restarts.delete(depth) ? undefined : counts[depth];
    counts[depth] = count === undefined ? level.start : count + 1;
    counts.length = depth + 1;
    if (level.format === 'bullet') return { label: bulletOf(level), depth };
    const label = level.pattern.replace(/%(\d)/g, (_, place) =>
      written(counts[place - 1] ?? levels[place - 1]?.start ?? 1, levels[place - 1]?.format),
    );
    // A label with no punctuation would pass for the first word of the text.
    return { label: /^\w+$/.test(label) ? `${label}.` : label, depth };
  }
}
