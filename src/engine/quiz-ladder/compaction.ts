import type { Compaction } from '../compaction.js';
import { compactQuestions, expandQuestions } from '../questions/compaction.js';
import type { QuizLadder } from './rules.js';
import type { State } from './state.js';

const askingIn = (state: State) => ({ state, deck: state.deck, pupils: state.racers });

export const compaction: Compaction<QuizLadder> = {
  compact: (state, detail, { questionBank }, t) =>
    compactQuestions(askingIn(state), detail, t, questionBank),
  expand: (state, { questionBank }) => expandQuestions(askingIn(state), questionBank),
};
