import { wording } from './phrase.js';
import type { Translator } from './translator.js';

export const TITLES = wording('titles', {
  'quiz-ladder-board': 'Quiz Ladder',
  'escape-board': 'Escape',
  'tile-puzzle': 'Tile Puzzle',
});

/** Of the title that a teacher gives a game, in a package or in a class. */
export const LONGEST_TITLE = 200;

export type GameTag = keyof typeof TITLES;

export const GAME_TAGS = Object.keys(TITLES) as GameTag[];

export const isGameTag = (tag: unknown): tag is GameTag => GAME_TAGS.includes(tag as GameTag);

/** A kept result may be of a game that a later version has. */
export const titleOfGame = (tag: string, t: Translator) => (isGameTag(tag) ? t(TITLES[tag]) : tag);
