// Questions in a game of turns. Only the seat whose turn it is can have an attempt, so the game
// stores it as the phase of that turn. A game in which all answer at once would store one per seat.
import type { Audiences } from '../happenings.js';
import { openQuestionOf, type Answerer, type Pupil, type QuestionAttempt } from './answerer.js';
import { questionView, timeOut, type QuestionHappening, type QuestionView } from './attempt.js';
import type { Deck } from './deck.js';
import type { Level } from './levels.js';

interface TurnState {
  turn: number | null;
  /** Among its phases are `answer` and `feedback`, and `ask`, in which a question is due. */
  phase: { is: string };
}

const isAttempt = (phase: TurnState['phase']): phase is QuestionAttempt =>
  phase.is === 'answer' || phase.is === 'feedback';

/** This is a class because a server makes many, and an object literal with a getter is slow to make. */
class TurnAnswerer implements Answerer {
  constructor(
    private readonly state: TurnState,
    readonly player: number,
    readonly pupil: Pupil,
    readonly deck: Deck,
    readonly timeScale: number,
  ) {}

  get attempt() {
    const { turn, phase } = this.state;
    return turn === this.player && isAttempt(phase) ? phase : undefined;
  }

  setAttempt(attempt: QuestionAttempt) {
    this.state.phase = attempt;
  }

  withdraw(level?: Level) {
    const due = level ? { is: 'ask', level } : { is: 'ask' };
    this.state.phase = due;
  }
}

/** Gives an answerer for each seat. They share one deck. */
export function answerersInTurn(
  state: TurnState,
  { pupils, deck, timeScale }: { pupils: Pupil[]; deck: Deck; timeScale: number },
): Answerer[] {
  return pupils.map((pupil, player) => new TurnAnswerer(state, player, pupil, deck, timeScale));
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
    marksOf: (state: State, seat: number) => answerers(state)[seat]?.pupil.marks ?? [],
    // A pause would be free time to think about an open question.
    canPause: (state: State) => !answerers(state).some(openQuestionOf),
    quit: (state: State, { now }: { now: number }) =>
      answerers(state).flatMap((answerer) => timeOut(answerer, now)),
  };
}
