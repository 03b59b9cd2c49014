// Questions in a game of turns. Only the seat whose turn it is can have an attempt, so the game
// stores it as the phase of that turn. A game in which all answer at once would store one per seat.
import type { Audiences } from '../happenings.js';
import { openQuestionOf, type Answerer, type Pupil, type QuestionAttempt } from './answerer.js';
import { questionView, timeOut, type QuestionHappening, type QuestionView } from './attempt.js';
import type { Deck } from './deck.js';

interface TurnState {
  turn: number | null;
  /** Among its phases are `answer` and `feedback`, and `ask`, in which a question is due. */
  phase: { is: string };
}

const isAttempt = (phase: TurnState['phase']): phase is QuestionAttempt =>
  phase.is === 'answer' || phase.is === 'feedback';

/** Gives an answerer for each seat. They share one deck. */
export function answerersInTurn(
  state: TurnState,
  { pupils, deck, timeScale }: { pupils: Pupil[]; deck: Deck; timeScale: number },
): Answerer[] {
  return pupils.map((pupil, player) => ({
    player,
    pupil,
    deck,
    timeScale,
    get attempt() {
      return state.turn === player && isAttempt(state.phase) ? state.phase : undefined;
    },
    setAttempt(attempt) {
      state.phase = attempt;
    },
    withdraw(level) {
      const due = level ? { is: 'ask', level } : { is: 'ask' };
      state.phase = due;
    },
  }));
}

/** The whole table watches whoever is answering. */
export function tableQuestionView(answerers: Answerer[], viewer?: number): QuestionView {
  const answerer = answerers.find(({ attempt }) => attempt);
  return answerer ? questionView(answerer, viewer) : {};
}

export const TABLE_QUESTION_AUDIENCES: Audiences<QuestionHappening> = {
  ask: 'everyone',
  answer: 'everyone',
  'computer-answer': 'everyone',
  // The reason that an answer could not be read quotes what was typed.
  unreadable: 'player',
};

/** The members of `Game` that are the same in every game of turns with questions. */
export function questionRules<State>(answerers: (state: State) => Answerer[]) {
  return {
    answerers,
    // A pause would be free time to think about an open question.
    canPause: (state: State) => !answerers(state).some(openQuestionOf),
    quit: (state: State, { now }: { now: number }) =>
      answerers(state).flatMap((answerer) => timeOut(answerer, now)),
  };
}
