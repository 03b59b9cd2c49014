// Finds the TeX and the gaps in a run of text.
import type { Prose } from '../../engine/questions/prose.js';
import { LIMITS } from '../limits.js';
import { skip } from '../skips.js';

const GAP_START = '\uE000';

/** Stands for a gap in text that is yet to be parsed. */
export const gapMark = (gap: number) => `${GAP_START}${gap}\uE001`;

const CLOSING: Record<string, string> = { '\\(': '\\)', '\\[': '\\]', $$: '$$' };
const LONGEST_TEX = 2000;

/** Searches forward only, and remembers what it found, so that unclosed marks cost no second search. */
function finderIn(text: string) {
  const found = new Map<string, number>();
  return (mark: string, from: number): number => {
    if ((found.get(mark) ?? -1) < from) {
      const at = text.indexOf(mark, from);
      found.set(mark, at < 0 ? Infinity : at);
    }
    return found.get(mark)!;
  };
}

export function withMaths(text: string): Prose {
  if (!/\uE001|\\[)\]]|\$\$/.test(text)) return text ? [text] : [];
  const opening = /\uE000(\d+)\uE001|\\[([]|\$\$/g;
  const find = finderIn(text);
  const parts: Prose = [];
  let from = 0;
  for (let match; (match = opening.exec(text));) {
    const [mark, gap] = match;
    let part: Prose[number] = { gap: Number(gap) };
    if (!gap) {
      const start = opening.lastIndex;
      const end = find(CLOSING[mark]!, start + 1);
      if (end - start > LONGEST_TEX || find(GAP_START, start) < end) continue;
      part = { tex: text.slice(start, end).trim(), block: mark === '\\[' };
      opening.lastIndex = end + mark.length;
    }
    if (match.index > from) parts.push(text.slice(from, match.index));
    if (parts.push(part) > LIMITS.characters) skip('tooLong', { max: LIMITS.characters });
    from = opening.lastIndex;
  }
  if (from < text.length) parts.push(text.slice(from));
  return parts;
}
