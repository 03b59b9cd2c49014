import { beside, opposite, WAYS, type Way } from '../../../engine/tile-puzzle/board.js';
import { rulerOn } from '../../../ui/browser/ruler.js';

/** A pointer that moves further than this share of a tile's width is swiping, not tapping. */
const SWIPE_DISTANCE = 0.3;

/** A move of one or more tiles in a line. `gap` is the way that the gap goes. */
export interface Push {
  gap: Way;
  tiles: number;
}

/** What pressing a square does, if it is in line with the gap. */
export function pushFrom(square: number, gapAt: number, side: number): Push | undefined {
  for (const gap of WAYS) {
    let at = beside(gapAt, gap, side);
    for (let tiles = 1; at >= 0; tiles++) {
      if (at === square) return { gap, tiles };
      at = beside(at, gap, side);
    }
  }
  return undefined;
}

function wayOfSwipe(across: number, down: number): Way {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}

/** Tells taps from swipes. Pointer events are used because two fingers at once make no click. */
export class Gestures {
  /** `travel` says how far a pointer has gone, in tiles across and down. */
  private readonly pressed = new Map<
    number,
    { square: number; travel(event: PointerEvent): [number, number] }
  >();

  /** `gap` is the way that a swipe asks the gap to go; a tap has none. */
  constructor(private readonly act: (square: number, gap?: Way) => void) {}

  readonly press = (event: PointerEvent) => {
    const cell = (event.target as Element).closest('td');
    if (event.button || !cell) return;
    const { rows } = cell.closest('table')!;
    const ruler = rulerOn([rows[0]!.cells[0]!, rows[0]!.cells[1]!, rows[1]!.cells[0]!]);
    const [x, y] = ruler(event);
    const travel = (later: PointerEvent): [number, number] => {
      const [across, down] = ruler(later);
      return [across - x, down - y];
    };
    this.pressed.set(event.pointerId, { square: Number(cell.dataset.square), travel });
    if (event.isTrusted) cell.setPointerCapture(event.pointerId);
  };

  readonly drag = (event: PointerEvent) => {
    const from = this.pressed.get(event.pointerId);
    if (!from) return;
    const [across, down] = from.travel(event);
    if (Math.hypot(across, down) < SWIPE_DISTANCE) return;
    this.pressed.delete(event.pointerId);
    this.act(from.square, opposite(wayOfSwipe(across, down)));
  };

  readonly release = (event: PointerEvent) => {
    if (event.type === 'pointerup') this.drag(event);
    const from = this.pressed.get(event.pointerId);
    this.pressed.delete(event.pointerId);
    if (from && event.type === 'pointerup') this.act(from.square);
  };

  /** A screen reader's click comes with no pointer. */
  readonly click = ({ detail, target }: MouseEvent) => {
    const cell = (target as Element).closest('td');
    if (!detail && cell) this.act(Number(cell.dataset.square));
  };
}
