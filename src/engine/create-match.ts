// How a program starts a match, or opens a saved one.
import type { Game, GameTypes } from './game.js';
import { dealMatch, Match } from './match.js';
import { detachPictures } from './questions/carried-pictures.js';
import { isBank, type Bank } from './questions/question.js';
import { unseal, type Saved } from './save.js';
import { badSetting } from './settings.js';
import { ENGLISH } from './translator.js';
import { BANK_WORDING } from './bank-wording.js';

/** What a match needs besides its options or its save. */
export interface MatchQuestions {
  /** The `questions` that `readQuestions` gave, or the result of `loadTopics`. */
  bank?: Bank;
}

function readBank({ bank }: MatchQuestions): Bank | undefined {
  if (bank === undefined) return undefined;
  if (isBank(bank)) return detachPictures(bank).questions;
  throw badSetting('bank', bank, BANK_WORDING.accepts);
}

export function createMatch<T extends GameTypes>(
  game: Game<T>,
  options: T['options'] & MatchQuestions = {},
): Match<T> {
  const questionBank = readBank(options) ?? options.questionBank;
  return dealMatch(game, { ...options, questionBank }, { bank: questionBank, t: ENGLISH });
}

/** A save holds the questions that were asked, but not their bank, so give that again. */
export function restoreMatch<T extends GameTypes>(
  game: Game<T>,
  saved: string,
  questions: MatchQuestions = {},
): Match<T> {
  const inputs = { bank: readBank(questions), t: ENGLISH };
  return new Match(game, unseal<Saved<T['state']>>(game.tag, saved), inputs);
}
