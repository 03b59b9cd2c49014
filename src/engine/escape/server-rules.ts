import { timeOut } from '../questions/attempt.js';
import { skipInFinalRound } from '../questions/final-round.js';
import { QUESTION_PROVIDER } from '../questions/provider.js';
import { questionServerRules, scorecardOf, withoutId } from '../questions/server-rules.js';
import { ACTING_MS, type ServerRules, type Skipping } from '../server-rules.js';
import { sprintServerRules } from '../sprint/server-rules.js';
import { afterQuestion } from './asking.js';
import { logged } from './log.js';
import { START } from './map.js';
import { passTurn } from './order.js';
import { stepsLeft } from './routes.js';
import { escapeRules, type Escape } from './rules.js';
import { answerersOf, quotaOf, type EscapeHappening, type State } from './state.js';
import { decline, stay } from './turn.js';
import { escapeTrack } from './track.js';
import { view } from './view.js';

const questions = questionServerRules(answerersOf);

/** Someone who is asked in another's turn says no, and that turn goes on. */
function endTurn(state: State, seat: number, { isPresent }: Skipping): EscapeHappening[] {
  const { phase, quiz } = state;
  if (quiz?.raceEnd) {
    skipInFinalRound(quotaOf(state), seat, isPresent);
    return afterQuestion(state);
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
  ...questions,
  game: escapeRules(QUESTION_PROVIDER),
  sprint: sprintServerRules(escapeTrack),
  gameWith: escapeRules,
  actingMs,
  // The map never changes, and the log only grows by what has just happened.
  view: (state, seat, isWhole) =>
    withoutId({ ...view(state, seat), ...(!isWhole && { map: [], log: [] }) }),
  privateFields: ['clock', 'reach'],
  skip(state, seat, context, how) {
    const missed = timeOut(answerersOf(state)[seat], context.now);
    return logged(state, [...missed, ...endTurn(state, seat, how)]);
  },
  handOver: (state, seat, context) => logged(state, questions.handOver(state, seat, context)),
  scorecard({ quiz, map, survivors }, seat) {
    const { at, gear } = survivors[seat]!;
    const left = stepsLeft(map, at, gear);
    const progress = at === START ? 0 : Math.max(0, 1 - left / stepsLeft(map, START, []));
    if (quiz) return scorecardOf(quiz.pupils[seat]!.marks, progress);
    return { progress, merit: [-left], figures: { stepsLeft: left } };
  },
};
