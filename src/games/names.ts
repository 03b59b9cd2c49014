// The games' tags and titles, for code that needs no more of them. This weighs far less than index.ts.
import type { Translator } from '../engine/translator.js';
import { GAME_SUMMARIES } from './summaries.js';

export const GAME_TAGS = GAME_SUMMARIES.map(({ tag }) => tag);

export const findSummary = (tag: unknown) => GAME_SUMMARIES.find((game) => game.tag === tag);

/** A stored result may be of a game that only a later version has, and is then named by its tag. */
export const titleOfGame = (tag: string, t: Translator) => t(findSummary(tag)?.title) ?? tag;
