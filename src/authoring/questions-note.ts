import { ENGLISH, type Translator } from '../engine/translator.js';
import type { GameDefinition } from '../games/definition.js';
import { PACKING } from '../packaging/wording.js';
import { QUESTIONS } from './wording.js';

/**
 * Says what part questions play in a game that has no built-in ones. `QUESTIONS.none` and
 * `QUESTIONS.optional` each describe one game's rules, so they are shown only where they are true.
 */
export function questionsNote(
  { words, features }: Pick<GameDefinition, 'words' | 'features'>,
  t: Translator,
): string | undefined {
  if (features.questions === 'never') {
    const countsMoves = features.raceFigures?.includes('moves');
    return countsMoves ? t(QUESTIONS.none) : t(PACKING.noQuestionsHere, { game: words.title });
  }
  const isAboutThisGame = ENGLISH(QUESTIONS.optional).startsWith(`${ENGLISH(words.title)} `);
  return isAboutThisGame ? t(QUESTIONS.optional) : undefined;
}
