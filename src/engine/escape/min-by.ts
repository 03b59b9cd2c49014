/** The item that measures least. Of equals, it gives the first. */
export function minBy<Item>(items: Item[], measure: (item: Item) => number): Item | undefined {
  const sizes = items.map(measure);
  return items[sizes.indexOf(Math.min(...sizes))];
}
