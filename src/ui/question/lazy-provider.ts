import { GameError } from '../../engine/errors.js';
import type { Action } from '../../engine/game.js';
import type { QuestionProvider } from '../../engine/questions/provider.js';
import { WORDING } from '../wording.js';

let provider: QuestionProvider | undefined;

function loaded(): QuestionProvider {
  if (!provider) throw new GameError('load-failed', WORDING.loadFailed);
  return provider;
}

/** Stands in for the generators and the marking, which are a quarter of a game's weight. */
export const LAZY_PROVIDER: QuestionProvider = {
  draw: (...wanted) => loaded().draw(...wanted),
  mark: (...given) => loaded().mark(...given),
};

export async function loadQuestions(): Promise<void> {
  provider = (await import('./index.js')).QUESTION_PROVIDER;
}

export const awaitsQuestions = ({ type }: Action) =>
  !provider && (type === 'ask' || type === 'answer');
