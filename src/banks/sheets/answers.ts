// Makes keys from answers as teachers write them in a spreadsheet's cells.
import type { GapKey } from '../../engine/questions/question.js';
import { choiceKey } from '../keys.js';
import { plainProse } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';
import { readingsOf, type KeyReadings } from './key-readings.js';

export { alternatives } from './key-readings.js';

export const rightAndWrongKey = (rights: string[], wrongs: string[]) =>
  choiceKey(
    [...rights, ...wrongs].map((text, at) => ({
      text: plainProse(text),
      isRight: at < rights.length,
    })),
    rights.length > 1,
  );

/** Gives the places of the right choices. There are none in a salvaged question whose key is at fault. */
export function rightPlaces(
  options: string[],
  key: string,
  { byPosition, byText }: KeyReadings,
): number[] {
  if (byPosition && byText && String(byPosition) !== String(byText)) {
    flaw('eitherKey', { text: key, positional: byPosition.map((at) => options[at]).join(', ') });
    return [];
  }
  const places = byPosition ?? byText;
  if (!places) flaw(key ? 'badKey' : 'noAnswer', { text: key });
  return [...new Set(places)];
}

/** The key is the choices' positions, by number or letter, or else their text. */
export function keyAmong(
  options: string[],
  key: string,
  isAlwaysPosition: boolean,
  several = false,
): GapKey {
  checkChoiceCount(options.length);
  const right = rightPlaces(options, key, readingsOf(options, key, { isAlwaysPosition }));
  return choiceKey(
    options.map((text, at) => ({ text: plainProse(text), isRight: right.includes(at) })),
    several || right.length > 1,
  );
}
