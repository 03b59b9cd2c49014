// Finds the pictures that go with a row's question, and stops one that needs what cannot be shown.
import type { Prose } from '../../engine/questions/prose.js';
import { dataAddressOf, isPicture } from '../pictures.js';
import type { RichText } from '../rich-text.js';
import { doubt, flaw } from '../skips.js';
import type { RowCells } from './cells.js';
import type { Role } from './columns.js';
import type { Drawing } from './rows.js';
import { TABLE_DOUBTS, TABLE_SKIPS } from './wording.js';

const ANSWER_ROLES: Role[] = ['answer', 'wrong', 'option', 'options', 'definition'];
/** Teachers fill a column that does not apply with words such as these. */
const NOTHING = /^(|none|no|n\/?a|null|nan|false|0|[-–—]+)$/i;

/** Gives a picture on a line of its own. */
export const pictureAt = (address: string, alt: string, rich: RichText): Prose => [
  { tag: 'div', children: rich.picture(address, alt) },
];

export class RowMedia {
  /** Many rows may show one picture, which is encoded only once. */
  private readonly encoded = new Map<Uint8Array, Prose>();

  constructor(private readonly rich: RichText) {}

  /** Gives what is to follow the text of the question, and that of its explanation. */
  of(cells: RowCells): { prompt: Prose; explanation: Prose } {
    const { row, layout } = cells;
    if (cells.all('sound').some(({ text }) => !NOTHING.test(text))) flaw('media');
    const address = cells.text('image');
    const prompt = NOTHING.test(address) ? [] : pictureAt(address, cells.text('alt'), this.rich);
    const explanation: Prose = [];
    for (const drawing of row.drawings ?? []) {
      const liesIn = (role: Role) => layout.columns[role]?.includes(drawing.column);
      if (drawing.kind === 'shape') doubt(TABLE_DOUBTS.shape);
      else if (ANSWER_ROLES.some(liesIn)) flaw(TABLE_SKIPS.pictureInAnswer);
      else if (liesIn('explanation') && !drawing.source) doubt(TABLE_DOUBTS.shape);
      else (liesIn('explanation') ? explanation : prompt).push(...this.pictureOf(drawing, cells));
    }
    return { prompt, explanation };
  }

  private pictureOf({ source, alt: own, isAstride }: Drawing, cells: RowCells): Prose {
    const alt = cells.text('alt') || own || '';
    if (isAstride) doubt(TABLE_DOUBTS.astride);
    if (typeof source === 'string') return pictureAt(source, alt, this.rich);
    if (!source || !isPicture(source)) {
      flaw(TABLE_SKIPS.unreadablePicture);
      return [];
    }
    const picture = this.encoded.get(source) ?? pictureAt(dataAddressOf(source), alt, this.rich);
    this.encoded.set(source, picture);
    return picture;
  }
}
