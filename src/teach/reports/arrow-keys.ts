const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * Handles a key in a table, by moving the focus to the next button that way. A table of a thousand
 * buttons then needs only one stop of the Tab key.
 */
export function moveByArrowKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const start = (event.target as Element).closest('td');
  if (!step || !start || event.altKey || event.metaKey) return;
  event.preventDefault();
  const { rows } = event.currentTarget as HTMLTableElement;
  const isRightToLeft = getComputedStyle(start).direction === 'rtl';
  const [down, across] = [step[0], isRightToLeft ? -step[1] : step[1]];
  const { rowIndex } = start.parentElement as HTMLTableRowElement;
  for (let distance = 1; ; distance++) {
    const cell = rows[rowIndex + down * distance]?.cells[start.cellIndex + across * distance];
    const button = cell?.querySelector('button');
    if (!cell || button) return button?.focus();
  }
}
