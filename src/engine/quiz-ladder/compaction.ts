import { expandQuestions, compactQuestions } from '../questions/compaction.js';
import type { Compaction } from '../compaction.js';
import type { QuizLadder } from './rules.js';
import type { State } from './state.js';

const askingIn = (state: State) => ({ state, deck: state.deck, pupils: state.racers });

export const compaction: Compaction<QuizLadder> = {
  compact: (state, detail, { questionBank }) =>
    compactQuestions(askingIn(state), detail, questionBank),
  expand: (state, { questionBank }) => expandQuestions(askingIn(state), questionBank),
};
