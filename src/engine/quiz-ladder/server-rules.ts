import type { RuleContext } from '../game.js';
import { allowTime, isQuestionTimed, showingOf, withoutId } from '../questions/server-rules.js';
import { ACTING_MS, type ServerRules, type Skipping } from '../server-rules.js';
import { FINISH, specialAt } from './board.js';
import { quizLadderGame } from './game.js';
import { backToBoard, move } from './moving.js';
import { passTurn } from './order.js';
import { thenWait, type QuizLadder } from './rules.js';
import { SQUARES } from './squares.js';
import { questionsOwed, racerOf, type QuizLadderHappening, type State } from './state.js';
import { view } from './view.js';

/** A device has the board from its first view. */
const NO_BOARD = { ladders: [], snakes: [], mines: [] };

/** The final round comes back to a player who is present, as long as it has others to ask. */
function skipFinalQuestion(state: State, isPresent: boolean): QuizLadderHappening[] {
  const othersOwe = state.seats.some(
    (_, seat) => seat !== state.turn && questionsOwed(state, seat),
  );
  if (!isPresent || !othersOwe) racerOf(state).isExcused = true;
  return passTurn(state);
}

/** The token neither climbs nor slides. */
function stayPut(state: State): QuizLadderHappening[] {
  const { role } = specialAt(state.rules.board, racerOf(state).square)!;
  return backToBoard(state, !SQUARES[role].movesWhenRight);
}

/** Dice that were thrown still count, and nobody gets past a snake by never asking for its question. */
function endTurn(state: State, how: Skipping): QuizLadderHappening[] {
  const { phase } = state;
  if (state.raceEnd) return skipFinalQuestion(state, how.isPresent);
  if (how.isQuestionWithdrawn) return stayPut(state);
  if (phase.is === 'roll') return passTurn(state);
  if (phase.is !== 'move') return backToBoard(state, phase.is === 'feedback' && phase.correct);
  const walked = move(state);
  return walked.at(-1)!.type === 'walk' ? [...walked, ...backToBoard(state, false)] : walked;
}

const closeQuestion = (state: State, seat: number, context: RuleContext) =>
  state.turn === seat ? quizLadderGame.quit(state, context) : [];

function actingMs(happening: QuizLadderHappening): number {
  if ('path' in happening) return happening.path.length * ACTING_MS.step;
  return happening.type === 'roll' || happening.type === 'jump' ? ACTING_MS.event : 0;
}

export const serverRules: ServerRules<QuizLadder> = {
  game: quizLadderGame,
  actingMs,
  view: (state, seat, isWhole) =>
    withoutId({ ...view(state, seat), ...(!isWhole && { board: NO_BOARD }) }),
  isQuestionTimed,
  withdrawQuestion(state, seat) {
    const { phase, turn, raceEnd, rules } = state;
    if (turn !== seat || phase.is !== 'answer') return false;
    const special = raceEnd ? null : specialAt(rules.board, racerOf(state).square);
    state.phase = { is: 'ask', level: (special ? SQUARES[special.role] : phase.question).level };
    return true;
  },
  skip: (state, seat, context, how) =>
    thenWait(state, context, [...closeQuestion(state, seat, context), ...endTurn(state, how)]),
  handOver: (state, seat, context) => thenWait(state, context, closeQuestion(state, seat, context)),
  takeBack({ racers }, seat) {
    delete racers[seat]!.isExcused;
  },
  allowTime: ({ racers, turn, phase }, seat, extra) =>
    allowTime(racers[seat]!, extra, turn === seat ? phase : undefined),
  showing: ({ racers }, seat) => showingOf(racers[seat]!.marks, racers[seat]!.square / FINISH),
};
