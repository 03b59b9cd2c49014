// The build replaces this module with the values that it gives. So whatever imports it, such as the
// reporter in a package of one game, does not carry every game's definition.
import type { Phrase } from '../engine/phrase.js';
import { GAMES } from './index.js';

export interface GameSummary {
  tag: string;
  title: Phrase;
  /** The definition's `features.link`. */
  link?: string;
}

export const GAME_SUMMARIES: GameSummary[] = GAMES.map(({ tag, words, features }) => ({
  tag,
  title: words.title,
  link: features.link,
}));
