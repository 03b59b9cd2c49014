// Tells which choices a spreadsheet's key names.
import { flaw } from '../skips.js';
import type { KeyReadings } from './key-readings.js';

export { alternatives } from './key-readings.js';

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
