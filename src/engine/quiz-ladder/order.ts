import { nextLevelFor, seatsOwing } from '../questions/final-round.js';
import { nextSeat } from '../seats.js';
import { quotaOf, racerOf, stillRacing, type QuizLadderHappening, type State } from './state.js';

function nextFinalQuestion(state: State): QuizLadderHappening[] {
  const player = nextSeat(seatsOwing(quotaOf(state)), state.turn);
  if (player === undefined) {
    state.ending = state.raceEnd;
    return [];
  }
  state.turn = player;
  state.phase = { is: 'ask', level: nextLevelFor(racerOf(state)) };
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
  state.turn = state.rules.manualTurns ? null : nextSeat(racing, state.turn)!;
  return state.turn === null ? [] : [{ type: 'turn', player: state.turn }];
}
