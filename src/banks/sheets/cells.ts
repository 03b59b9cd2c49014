// Takes a row's cells by what their columns hold, and finds what is wrong with them.
import type { Prose } from '../../engine/questions/prose.js';
import { plainProse } from '../rich-text.js';
import { doubt, flaw, skip } from '../skips.js';
import { isTemplate } from '../variables/signs.js';
import type { Layout, Role } from './columns.js';
import { cutShort, isTooLong } from './limits.js';
import type { Cell, Row } from './rows.js';
import { TABLE_DOUBTS } from './wording.js';

const MONTH =
  '(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|ago|dic|janv|févr)\\.?';
const DAY_AND_MONTH = new RegExp(`^\\d\\d?(-|\\. ?)${MONTH}$`, 'i');
const SHORTENED_DATE = new RegExp(`^(\\d\\d?-)?${MONTH}-\\d\\d$`, 'i');
const ASKS_FOR_DATE = /\b(when|date|day|birthday|month|cuándo|fecha|día|mes)\b/i;
const ERROR = /^#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|NUM!|NULL!|SPILL!|ERROR!|¡\w+!|¿NOMBRE\?)$/;

export const proseOf = ({ prose, text }: Cell): Prose => prose ?? plainProse(text);

export const isFilled = ({ text, fault }: Cell) => !!(text || fault);

export const asksForDate = (prompt: string) => ASKS_FOR_DATE.test(prompt);

/** One row, as its table's layout divides it. */
export class RowCells {
  constructor(
    readonly row: Row,
    readonly layout: Layout,
  ) {}

  get hasVariables(): boolean {
    return isTemplate({ variables: this.text('variables') }, this.row.cells);
  }

  all(role: Role): Cell[] {
    const { cells, details } = this.row;
    return (this.layout.columns[role] ?? []).map((column) => {
      const text = cells[column] ?? '';
      // A picture may be written out in full, as a data address.
      return isTooLong(text) && role !== 'image' ? cutShort(text) : { text, ...details?.[column] };
    });
  }

  filled(role: Role): Cell[] {
    return this.all(role).filter(isFilled);
  }

  first(role: Role): Cell {
    return this.all(role)[0] ?? { text: '' };
  }

  text(role: Role): string {
    return this.first(role).text;
  }

  /** Gives up the question if a cell with one of these roles cannot be used. */
  check(...roles: Role[]): void {
    for (const { text, fault } of roles.flatMap((role) => this.all(role))) {
      if (fault) skip(fault, fault.values);
      if (ERROR.test(text)) flaw('cellError', { text });
    }
  }
}

/** A spreadsheet turns `1/2` into a day and a month. */
export function checkNotFraction(text: string): void {
  if (DAY_AND_MONTH.test(text)) flaw('date', { text });
}

/** A typed answer's date is doubted when its key is made, but a choice's is not. */
export function checkChoice(text: string): void {
  if (SHORTENED_DATE.test(text)) doubt(TABLE_DOUBTS.shortenedDate, { text });
}
