import { Random } from '../random.js';
import { START, type EscapeMap, type Gear } from './map.js';
import { stepsLeft } from './routes.js';

const WIDTH = 24;
const HEIGHT = 20;
/** How many steps the way out takes, with no gear. */
const WAY = { least: 35, most: 50 };
const LEAST_SHORTCUT = 3;
const CHANCE_SPOTS = 16;
const GEAR: Gear[] = ['skis', 'map', 'raft'];

/** Three barriers reach in from the bottom and the top in turn, so that the way winds. */
function sketch(random: Random): EscapeMap {
  const rows = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill('.'));
  const put = (row: number, column: number, mark: string) => {
    if (rows[row]?.[column] === '.') rows[row]![column] = mark;
  };
  /** Fills the three by three squares round one, with each corner left to chance. */
  const blob = (row: number, column: number, mark: string) => {
    for (let at = 0; at < 9; at++) {
      const isCorner = at % 2 === 0 && at !== 4;
      if (!isCorner || random.percent(50))
        put(row + Math.floor(at / 3) - 1, column + (at % 3) - 1, mark);
    }
  };

  for (const row of rows.slice(-3)) row.fill('S', 0, 4);
  random.shuffle(['M', 'F', 'R']).forEach((mark, index) => {
    const middle = 7 + 5 * index;
    const [edge, way] = index % 2 ? [0, 1] : [HEIGHT - 1, -1];
    const length = random.int(12, 15);
    for (let along = 0, column = middle; along < length; along++) {
      const row = edge + way * along;
      if (mark === 'R' && along === length - 2) blob(row, column, 'L');
      put(row, column, mark);
      if (mark !== 'R') put(row, column + 1, mark);
      // The bend is made within the row, so that the squares share edges.
      if (random.percent(45))
        column = middle + random.int(column > middle ? 0 : -1, column < middle ? 0 : 1);
      put(row, column, mark);
    }
  });
  for (const row of [random.int(6, 11), random.int(14, 19)]) put(row, WIDTH - 1, 'V');
  for (const mark of 'FFMLFM')
    blob(random.pick([0, 1, random.int(0, 19)]), random.int(0, WIDTH - 1), mark);
  // The map is cut into four by four blocks, and each gets one try at a chance spot.
  for (let spot = 0; spot < CHANCE_SPOTS; spot++) {
    put(5 * (spot % 4) + random.int(0, 4), 6 * Math.floor(spot / 4) + random.int(0, 5), '?');
  }
  return rows.map((row) => row.join(''));
}

/** Its way out is about as long as the standard map's, and each piece of gear opens a shortcut. */
export function randomMap(seed: string): EscapeMap {
  const random = Random.seeded(seed, 'map');
  for (;;) {
    const map = sketch(random);
    const way = stepsLeft(map, START, []);
    const helps = (gear: Gear) => stepsLeft(map, START, [gear]) <= way - LEAST_SHORTCUT;
    if (way >= WAY.least && way <= WAY.most && GEAR.every(helps)) return map;
  }
}
