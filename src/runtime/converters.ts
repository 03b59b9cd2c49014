import { toNumber } from '../engine/settings.js';

/** Text that is no number is kept as it was written, so that the error can quote it. */
export function numeric(text: string | null) {
  const number = toNumber(text);
  return Number.isNaN(number) ? (text ?? undefined) : number;
}
