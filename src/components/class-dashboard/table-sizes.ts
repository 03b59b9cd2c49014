import type { SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { GameForm } from '../../games/definition.js';
import { SIZES } from './wording.js';

/**
 * Lists the sizes that a table can have. A game's form says what a table of one is called, but a class
 * can be on the screen before that has arrived.
 */
export function tableSizeOptions(
  form: Pick<GameForm, 'alone'> | undefined,
  most: number,
  t: Translator,
): SelectOption[] {
  return Array.from({ length: most }, (_, at) => {
    const count = at + 1;
    return [String(count), count === 1 && form ? t(form.alone) : t(SIZES.table, { count })];
  });
}
