// Without `adapt`, accuracy is the mark, so every pupil must meet the same mix of levels and topics.
// Questions are sorted into pools. Everyone visits the pools in the same order, and each pupil's own
// luck decides only which question a pool gives.
import type { Family } from '../questions/catalogue.js';
import type { Deck } from '../questions/deck.js';
import type { Bank } from '../questions/question.js';
import type { Random } from '../random.js';

type Sortable = { topic: string; level?: string };

/** From a pool any smaller, neighbours would often have the same question at the same time. */
const SMALLEST_POOL = 3;

/** Pools are by level and topic. What is left over is pooled by level, and the rest together. */
function poolsOf<Item extends Sortable>(items: readonly Item[], smallest: number): Item[][] {
  const namings = [
    ({ level, topic }: Item) => `${level} ${topic}`,
    ({ level }: Item) => `${level}`,
  ];
  const pools: Item[][] = [];
  let rest = [...items];
  for (const nameOf of namings) {
    const groups = new Map<string, Item[]>(rest.map((item) => [nameOf(item), []]));
    for (const item of rest) groups.get(nameOf(item))!.push(item);
    const all = [...groups.values()];
    pools.push(...all.filter(({ length }) => length >= smallest));
    rest = all.filter(({ length }) => length < smallest).flat();
  }
  return rest.length ? [...pools, rest] : pools;
}

/** The pool that is furthest behind its share of the draws. */
function nextPool<Item>(pools: Item[][], drawsOf: (item: Item) => number): Item[] {
  const shares = pools.map(
    (pool) => (pool.reduce((sum, item) => sum + drawsOf(item), 0) + 0.5) / pool.length,
  );
  return pools[shares.indexOf(Math.min(...shares))]!;
}

const bankPools = new WeakMap<Bank, Bank[]>();

/** The bank must hold a question that is not in `seen`. `last` is avoided where it can be. */
export function mixFromBank(bank: Bank, seen: Set<string>, random: Random, last?: string) {
  if (!bankPools.has(bank)) bankPools.set(bank, poolsOf(bank, SMALLEST_POOL));
  const isOpen = ({ id }: Bank[number]) => !seen.has(id);
  const pools = bankPools.get(bank)!.filter((pool) => pool.some(isOpen));
  const open = nextPool(pools, (question) => Number(!isOpen(question))).filter(isOpen);
  const fresh = open.filter(({ id }) => id !== last);
  return random.pick(fresh.length ? fresh : open);
}

/** Each pupil has their own numbers, so even a pool of one family gives nothing to copy. */
export function mixFromFamilies(families: Family[], { uses }: Deck, random: Random): Family {
  const usesOf = ({ name }: Family) => uses[name] ?? 0;
  const pool = nextPool(poolsOf(families, 1), usesOf);
  const fewest = Math.min(...pool.map(usesOf));
  return random.pick(pool.filter((family) => usesOf(family) === fewest));
}
