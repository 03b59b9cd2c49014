import type { RuleContext } from '../game.js';
import { owedBy } from '../questions/attempt.js';
import { allowTime, isQuestionTimed, showingOf, withoutId } from '../questions/server-rules.js';
import { ACTING_MS, type ServerRules, type Skipping } from '../server-rules.js';
import { goOn, timeOut } from './asking.js';
import { escapeGame } from './game.js';
import { logged } from './log.js';
import { START } from './map.js';
import { passTurn } from './order.js';
import { stepsLeft } from './routes.js';
import type { Escape } from './rules.js';
import type { EscapeHappening, State } from './state.js';
import { decline, stay } from './turn.js';
import { view } from './view.js';

const closeQuestion = (state: State, seat: number, { now }: RuleContext) =>
  state.turn === seat ? timeOut(state, now) : [];

/** Someone who is asked in another's turn says no, and that turn goes on. */
function endTurn(state: State, seat: number, { isPresent }: Skipping): EscapeHappening[] {
  const { phase, quiz, seats } = state;
  if (quiz?.raceEnd) {
    // The final round comes back to a player who is present, as long as it has others to ask.
    const othersOwe = quiz.pupils.some(
      (pupil, other) => other !== seat && owedBy(seats[other]!, pupil, quiz.minQuestions),
    );
    if (!isPresent || !othersOwe) quiz.pupils[seat]!.isExcused = true;
    return goOn(state);
  }
  if (state.turn !== seat) return phase.is === 'challenge' ? decline(state) : stay(state);
  // A rival who is there can still call a battle.
  if (phase.is !== 'challenge') return passTurn(state);
  state.mayDraw = false;
  return decline(state);
}

const ACTED_OUT: EscapeHappening['type'][] = ['roll', 'battle', 'chance', 'forced-move'];

function actingMs(happening: EscapeHappening): number {
  if ('path' in happening) return happening.path.length * ACTING_MS.step;
  return ACTED_OUT.includes(happening.type) ? ACTING_MS.event : 0;
}

export const serverRules: ServerRules<Escape> = {
  game: escapeGame,
  actingMs,
  // The map never changes, and the log only grows by what has just happened.
  view: (state, seat, isWhole) =>
    withoutId({ ...view(state, seat), ...(!isWhole && { map: [], log: [] }) }),
  isQuestionTimed,
  withdrawQuestion(state, seat) {
    if (state.turn !== seat || state.phase.is !== 'answer') return false;
    state.phase = { is: 'ask' };
    return true;
  },
  skip: (state, seat, context, how) =>
    logged(state, [...closeQuestion(state, seat, context), ...endTurn(state, seat, how)]),
  handOver: (state, seat, context) => logged(state, closeQuestion(state, seat, context)),
  takeBack({ quiz }, seat) {
    delete quiz?.pupils[seat]!.isExcused;
  },
  allowTime({ quiz, turn, phase }, seat, extra) {
    if (quiz) allowTime(quiz.pupils[seat]!, extra, turn === seat ? phase : undefined);
  },
  showing({ quiz, map, survivors }, seat) {
    const { at, gear } = survivors[seat]!;
    const left = stepsLeft(map, at, gear);
    const progress = at === START ? 0 : Math.max(0, 1 - left / stepsLeft(map, START, []));
    if (quiz) return showingOf(quiz.pupils[seat]!.marks, progress);
    return { progress, merit: [-left], figures: { stepsLeft: left } };
  },
};
