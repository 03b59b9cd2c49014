// What the files that teachers upload to Brightspace and Blackboard have in common.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import { plainProse, type RichText } from '../rich-text.js';
import { isTooLong, TABLE_LIMITS } from '../sheets/limits.js';
import { TABLE_SKIPS } from '../sheets/wording.js';
import { skip } from '../skips.js';

/** Text about HTML names its tags too, but seldom closes them. */
const HTML = /<\/[a-z]+\d?>|<(br|hr) ?\/?>.|<img\s|&(#\d+|[a-z]{2,8});/i;

/** Reads a cell as HTML if the file says that it is, or if it plainly is. */
export const cellProse = (text: string, rich: RichText, isHtml = HTML.test(text)): Prose =>
  isHtml ? rich.html(text) : plainProse(text);

export const cellText = (text: string, rich: RichText, isHtml?: boolean) =>
  (isHtml ?? HTML.test(text)) ? plainText(rich.html(text)) : text;

/** Gives up a question that has a cell too long to be worked on. */
export function checkLengths(cells: string[]): void {
  if (cells.some(isTooLong)) skip(TABLE_SKIPS.longCell, { max: TABLE_LIMITS.cellCharacters });
}
