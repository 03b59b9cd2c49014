import { timeOut } from '../questions/attempt.js';
import { skipInFinalRound } from '../questions/final-round.js';
import type { Level } from '../questions/levels.js';
import { QUESTION_PROVIDER } from '../questions/provider.js';
import type { Question } from '../questions/question.js';
import { questionServerRules, scorecardOf, withoutId } from '../questions/server-rules.js';
import { ACTING_MS, type ServerRules, type Skipping } from '../server-rules.js';
import { sprintServerRules } from '../sprint/server-rules.js';
import { FINISH, specialAt } from './board.js';
import { backToBoard, move } from './moving.js';
import { passTurn } from './order.js';
import { quizLadderRules, thenWait, type QuizLadder } from './rules.js';
import { SQUARES } from './squares.js';
import { answerersOf, quotaOf, racerOf, type QuizLadderHappening, type State } from './state.js';
import { ladderTrack } from './track.js';
import { view } from './view.js';

/** A device keeps the board from its first view, so later views carry this in its place. */
const NO_BOARD = { ladders: [], snakes: [], mines: [] };

/** A square asks at its own level, even if the question that was drawn for it had another. */
function levelInPlaceOf(state: State, withdrawn: Question): Level {
  const special = state.raceEnd ? null : specialAt(state.rules.board, racerOf(state).square);
  return special ? SQUARES[special.role].level : withdrawn.level;
}

const questions = questionServerRules(answerersOf, levelInPlaceOf);

/** The token neither climbs nor slides. */
function stayPut(state: State): QuizLadderHappening[] {
  const { role } = specialAt(state.rules.board, racerOf(state).square)!;
  return backToBoard(state, !SQUARES[role].movesWhenRight);
}

/**
 * Dice that were thrown still count, and nobody gets past a snake by never asking for its question.
 */
function endTurn(state: State, how: Skipping): QuizLadderHappening[] {
  const { phase } = state;
  if (state.raceEnd) {
    skipInFinalRound(quotaOf(state), state.turn!, how.isPresent);
    return passTurn(state);
  }
  if (how.isQuestionWithdrawn) return stayPut(state);
  if (phase.is === 'roll') return passTurn(state);
  if (phase.is !== 'move') return backToBoard(state, phase.is === 'feedback' && phase.correct);
  const walked = move(state);
  return walked.at(-1)!.type === 'walk' ? [...walked, ...backToBoard(state, false)] : walked;
}

function actingMs(happening: QuizLadderHappening): number {
  if ('path' in happening) return happening.path.length * ACTING_MS.step;
  return happening.type === 'roll' || happening.type === 'jump' ? ACTING_MS.event : 0;
}

export const serverRules: ServerRules<QuizLadder> = {
  ...questions,
  game: quizLadderRules(QUESTION_PROVIDER),
  sprint: sprintServerRules(ladderTrack),
  gameWith: quizLadderRules,
  actingMs,
  view: (state, seat, isWhole) =>
    withoutId({ ...view(state, seat), ...(!isWhole && { board: NO_BOARD }) }),
  privateFields: ['clock'],
  skip(state, seat, context, how) {
    const missed = timeOut(answerersOf(state)[seat], context.now);
    return thenWait(state, context, [...missed, ...endTurn(state, how)]);
  },
  handOver: (state, seat, context) =>
    thenWait(state, context, questions.handOver(state, seat, context)),
  scorecard: ({ racers }, seat) => scorecardOf(racers[seat]!.marks, racers[seat]!.square / FINISH),
};
