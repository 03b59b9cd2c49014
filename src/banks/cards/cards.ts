// Makes a multiple-choice question of each card, which is a term and its definition.
import type { GapKey } from '../../engine/questions/question.js';
import { Random } from '../../engine/random.js';
import { choiceKey } from '../keys.js';
import { isFilled, proseOf, type RowCells } from '../sheets/cells.js';
import type { Cell, Table } from '../sheets/rows.js';
import { skip } from '../skips.js';

interface Card {
  term: string;
  definition: Cell;
  /** Two definitions that have the same one of these are not offered together. */
  folded: string;
}

const WRONG_CHOICES = 3;
const MOST_DRAWS = 60;
/** A longer definition is offered only beside one that is about as long, so that it cannot fill every question. */
const LONG_DEFINITION = 1000;

function cardOf(cells: RowCells): Card {
  const definition = cells.first('definition');
  return { term: cells.text('term'), definition, folded: definition.text.toLowerCase() };
}

function drawWrongs(card: Card, usable: Card[], random: Random): Cell[] {
  const longest = Math.max(LONG_DEFINITION, 2 * card.folded.length);
  const wrongs = new Map<string, Cell>();
  for (let draws = 0; draws < MOST_DRAWS && wrongs.size < WRONG_CHOICES; draws++) {
    const { term, definition, folded } = random.pick(usable);
    if (term !== card.term && folded !== card.folded && folded.length <= longest)
      wrongs.set(definition.text, definition);
  }
  return [...wrongs.values()];
}

/** Makes the function that gives a card's key. Its wrong choices are other terms' definitions. */
export function cardKeys(
  body: RowCells[],
  { separatorName: separator, readersOfOddRow }: Table,
): (cells: RowCells) => GapKey {
  const whole = body
    .filter((cells) => isFilled(cells.first('term')) && !readersOfOddRow?.(cells.row))
    .map((cells) => [cells, cardOf(cells)] as const)
    .filter(([, { definition }]) => definition.text && !definition.fault);
  const usable = whole.map(([, card]) => card);
  const random = Random.seeded('terms', 'choices');
  // They are drawn once, as a skipped card is read twice.
  const drawn = new Map(whole.map(([cells, card]) => [cells, drawWrongs(card, usable, random)]));

  return (cells) => {
    const definition = cells.first('definition');
    const wrongs = drawn.get(cells);
    if (!wrongs && separator) skip('noSeparator', { separator });
    if (!wrongs) skip(definition.text ? 'noPrompt' : 'noAnswer');
    if (!wrongs.length) skip('noOthers');
    return choiceKey(
      [definition, ...wrongs].map((cell, at) => ({ text: proseOf(cell), isRight: at === 0 })),
    );
  };
}
