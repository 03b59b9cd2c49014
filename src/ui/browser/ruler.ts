type Pair = [number, number];

function middleOf(element: Element): Pair {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Measures a pointer's place from the first mark, in steps to the second and steps to the third.
 * The marks are found on screen, so it holds in a parent that is zoomed, scaled or turned.
 */
export function rulerOn(marks: Iterable<Element>): (pointer: MouseEvent) => Pair {
  const [[x, y], ...ends] = [...marks].map(middleOf) as [Pair, ...Pair[]];
  const [across, along] = ends.map((end) => [end[0] - x, end[1] - y]) as [Pair, Pair];
  const area = (one: Pair, other: Pair) => one[0] * other[1] - one[1] * other[0];
  return ({ clientX, clientY }) => {
    const [to, whole] = [[clientX - x, clientY - y] as Pair, area(across, along)];
    return [area(to, along) / whole, area(across, to) / whole];
  };
}
