import type { Random } from '../random.js';
import { FACES, FINISH, specialAt, walk } from './board.js';
import { passTurn } from './order.js';
import { SQUARES } from './squares.js';
import { racerOf, stillRacing, type QuizLadderHappening, type State } from './state.js';

export function roll(state: State, random: Random): QuizLadderHappening[] {
  state.dice = Array.from({ length: state.rules.dice }, () => random.int(1, FACES));
  state.phase = { is: 'move' };
  return [{ type: 'roll', player: state.turn!, dice: [...state.dice] }];
}

function endTurn(state: State): QuizLadderHappening[] {
  const player = state.turn!;
  const racer = racerOf(state);
  if (racer.square !== FINISH) return passTurn(state);
  racer.place = state.racers.length - stillRacing(state).length + 1;
  return [{ type: 'finish', player, place: racer.place }, ...passTurn(state)];
}

export function move(state: State): QuizLadderHappening[] {
  const player = state.turn!;
  const racer = racerOf(state);
  const from = racer.square;
  const total = state.dice.reduce((sum, die) => sum + die);
  const path = walk(from, total);
  racer.square = path.at(-1)!;

  const role = specialAt(state.rules.board, racer.square)?.role ?? null;
  const walked = { type: 'walk', player, from, path, role } as const;
  if (!role) return [walked, ...endTurn(state)];
  state.phase = { is: 'ask', level: SQUARES[role].level };
  return [walked];
}

/** Only now, with the feedback read, does the token climb, slide or return. */
export function backToBoard(state: State, correct: boolean): QuizLadderHappening[] {
  if (state.raceEnd) return passTurn(state);
  const player = state.turn!;
  const racer = racerOf(state);
  const from = racer.square;
  const { role, to } = specialAt(state.rules.board, from)!;
  const moves = correct === SQUARES[role].movesWhenRight;
  if (moves) racer.square = to;
  return [
    { type: moves ? 'jump' : 'stay', player, role, from, to: racer.square },
    ...endTurn(state),
  ];
}
