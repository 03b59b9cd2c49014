const MOST = 50;
const UNREACHED = 1 << 29;

// These are kept between calls, as the searches make millions of them.
const wantedPrice = new Int32Array(MOST);
const tilePrice = new Int32Array(MOST);
const holder = new Uint8Array(MOST);
const cameFrom = new Uint8Array(MOST);
const slack = new Int32Array(MOST);
const isVisited = new Uint8Array(MOST);

/**
 * The least total cost of giving each wanted square a tile of its own, by the Hungarian method.
 * `costs[64 * square + tile]` is the cost of bringing a tile to a square. Within it both count from
 * 1, and 0 means none.
 */
export function cheapestAssignment(
  wanted: ArrayLike<number>,
  tiles: ArrayLike<number>,
  costs: Int32Array,
): number {
  const count = tiles.length;
  wantedPrice.fill(0);
  tilePrice.fill(0);
  holder.fill(0);
  for (let row = 1; row <= wanted.length; row++) {
    holder[0] = row;
    for (let tile = 0; tile <= count; tile++) {
      slack[tile] = UNREACHED;
      isVisited[tile] = 0;
    }
    let current = 0;
    do {
      isVisited[current] = 1;
      const from = holder[current]!;
      const costRow = 64 * wanted[from - 1]!;
      let least = UNREACHED;
      let nearest = 0;
      for (let tile = 1; tile <= count; tile++) {
        if (isVisited[tile]) continue;
        const cost = costs[costRow + tiles[tile - 1]!]! - wantedPrice[from]! - tilePrice[tile]!;
        if (cost < slack[tile]!) {
          slack[tile] = cost;
          cameFrom[tile] = current;
        }
        if (slack[tile]! < least) {
          least = slack[tile]!;
          nearest = tile;
        }
      }
      for (let tile = 0; tile <= count; tile++) {
        if (isVisited[tile]) {
          wantedPrice[holder[tile]!]! += least;
          tilePrice[tile]! -= least;
        } else slack[tile]! -= least;
      }
      current = nearest;
    } while (holder[current]);
    for (; current; current = cameFrom[current]!) holder[current] = holder[cameFrom[current]!]!;
  }
  return -tilePrice[0]!;
}
