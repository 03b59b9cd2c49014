import { copy } from '../copy.js';
import type { EscapeHappening, State } from './state.js';

/** This is some 250 turns, which few games reach. */
const LONGEST_LOG = 1000;

/** Adds happenings to the game's log, and passes them on. */
export function logged(
  state: Pick<State, 'log'>,
  happenings: EscapeHappening[],
): EscapeHappening[] {
  state.log = [
    ...state.log,
    ...copy(happenings).filter(({ type }) => type !== 'ask' && type !== 'unreadable'),
  ].slice(-LONGEST_LOG);
  return happenings;
}
