// The one list of games.
import type { Translator } from '../engine/translator.js';
import type { GameDefinition } from './definition.js';
import { escapeDefinition } from './escape/definition.js';
import { quizLadderDefinition } from './quiz-ladder/definition.js';
import { tilePuzzleDefinition } from './tile-puzzle/definition.js';

/** In the order that a teacher is offered them. */
export const GAMES: GameDefinition[] = [
  quizLadderDefinition,
  escapeDefinition,
  tilePuzzleDefinition,
];

export const GAME_TAGS = GAMES.map(({ tag }) => tag);

export const findGame = (tag: unknown) => GAMES.find((game) => game.tag === tag);

/** For a tag that has already been checked. */
export function gameOf(tag: string): GameDefinition {
  const game = findGame(tag);
  if (!game) throw new RangeError(`There is no game with the tag "${tag}".`);
  return game;
}

/** A stored result may be of a game that only a later version has, and is then named by its tag. */
export const titleOfGame = (tag: string, t: Translator) => t(findGame(tag)?.words.title) ?? tag;
