type Pair = [number, number];

function middleOf(element: Element): Pair {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const offset = (from: Pair, to: Pair): Pair => [to[0] - from[0], to[1] - from[1]];

const crossProduct = (one: Pair, other: Pair) => one[0] * other[1] - one[1] * other[0];

/**
 * Gives a function that finds a pointer's coordinates. Three elements define them: the first is at
 * (0, 0), the second at (1, 0) and the third at (0, 1). They are measured on screen, so the result
 * holds in a parent that is zoomed, scaled or turned.
 */
export function rulerOn(marks: Iterable<Element>): (pointer: MouseEvent) => Pair {
  const [origin, xMark, yMark] = [...marks].map(middleOf) as [Pair, Pair, Pair];
  const xAxis = offset(origin, xMark);
  const yAxis = offset(origin, yMark);
  const unitArea = crossProduct(xAxis, yAxis);
  return ({ clientX, clientY }) => {
    const pointer = offset(origin, [clientX, clientY]);
    return [crossProduct(pointer, yAxis) / unitArea, crossProduct(xAxis, pointer) / unitArea];
  };
}
