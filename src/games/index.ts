// The one list of games.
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

export const findGame = (tag: unknown) => GAMES.find((game) => game.tag === tag);

/** For a tag that has already been checked. */
export function gameOf(tag: string): GameDefinition {
  const game = findGame(tag);
  if (!game) throw new RangeError(`There is no game with the tag "${tag}".`);
  return game;
}
