import { LEVELS } from '../questions/levels.js';
import { nextOf } from '../questions/attempt.js';
import { questionsOwed, racerOf, stillRacing } from './state.js';
import type { QuizLadderHappening, State } from './state.js';

function nextFinalQuestion(state: State): QuizLadderHappening[] {
  const owing = [...state.seats.keys()].filter((seat) => questionsOwed(state, seat));
  const player = nextOf(owing, state.turn);
  if (player === undefined) {
    state.ending = state.raceEnd;
    return [];
  }
  state.turn = player;
  state.phase = { is: 'ask', level: LEVELS[racerOf(state).marks.length % LEVELS.length]! };
  return [{ type: 'turn', player }];
}

export function endRace(state: State, reason: 'won' | 'time'): QuizLadderHappening[] {
  state.raceEnd = reason;
  state.turn = null;
  const first = nextFinalQuestion(state);
  return first.length ? [{ type: 'final-round' }, ...first] : [];
}

export function passTurn(state: State): QuizLadderHappening[] {
  if (state.raceEnd) return nextFinalQuestion(state);
  const racing = stillRacing(state);
  const someoneIsHome = racing.length < state.racers.length;
  if (someoneIsHome && (!state.rules.playsOn || racing.length <= 1)) return endRace(state, 'won');
  if (state.timeUp) return endRace(state, 'time');

  state.phase = { is: 'roll' };
  state.turn = state.rules.manualTurns ? null : nextOf(racing, state.turn)!;
  return state.turn === null ? [] : [{ type: 'turn', player: state.turn }];
}
