// Finds a row's choices, and any marks by which its author showed the right ones.
import type { RowCells } from './cells.js';
import type { Cell } from './rows.js';

/** A program's list, such as `['ice', 'fire']`. */
const LIST = /^\[\s*["'][^]*["']\s*\]$/;
const BETWEEN_ITEMS = /["'] ?, ?["']/;
/** These are the ways of marking a choice. In each, the group is the choice itself. */
const RIGHT_MARKS = [
  /^\*\*([^*]+)\*\*$/,
  /^[*✓✔✅]\uFE0F?([^*][^]*)$/,
  /^([^]*[^*])[*✓✔✅]\uFE0F?$/,
  /^([^]+)[([](?:correct[ao]?|right)[)\]]$/i,
];

function split(text: string): string[] {
  if (LIST.test(text)) return text.slice(1, -1).trim().slice(1, -1).split(BETWEEN_ITEMS);
  const present = ['\n', '|', ';'].filter((sign) => text.includes(sign));
  // A doubled sign, such as `||`, is more likely to be one of the choices.
  return text.split(
    present.find((sign) => sign === '\n' || !text.includes(sign + sign)) ?? present[0] ?? ',',
  );
}

/** An empty one keeps its place, so that positions still count rightly. */
export function optionsOf(cells: RowCells): Cell[] {
  if (cells.layout.columns.option) return cells.all('option');
  return split(cells.text('options')).map((text) => ({ text: text.trim() }));
}

/** Gives the choices without their marks, and the places of those that had one. */
export function unmarked(options: Cell[]): { options: Cell[]; right: number[] } | undefined {
  for (const mark of RIGHT_MARKS) {
    const texts = options.map(({ text }) => mark.exec(text)?.[1]?.trim());
    const right = texts.flatMap((text, at) => (text ? at : []));
    // A sign that every choice has is a bullet, or is part of what they say.
    if (right.length && right.length < options.filter(({ text }) => text).length)
      return {
        options: options.map((option, at) => (texts[at] ? { text: texts[at] } : option)),
        right,
      };
  }
  return undefined;
}
