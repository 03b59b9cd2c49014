// What a room needs of a sprint. It is the same for every game.
import type { RuleContext } from '../game.js';
import { QUESTION_PROVIDER, type QuestionProvider } from '../questions/provider.js';
import { withoutId } from '../questions/server-rules.js';
import type { Concern, SprintServerRules } from '../server-rules.js';
import { Race } from './race.js';
import { reviewOfRunner, sprintRules, type Sprint } from './rules.js';
import { readSprintRules } from './settings.js';
import type { SprintState } from './state.js';
import { countHasty, figuresOf, gradingOf, multipleOf, scoreOf, tallyOf } from './tally.js';
import { LAP_POINTS, MOST_RUNNERS, type Track, type TrackTypes } from './track.js';
import { ownView, view } from './view.js';

/** When a teacher is told of a pupil. `time-scale` multiplies the time. */
const CONCERNS = { hastyAnswers: 2, missesInARow: 3, silentMs: 60_000 };

function concernOf(
  { runners, rules }: SprintState,
  seat: number,
  now: number,
): Concern | undefined {
  const { tally, phase, extraTime, playedAt } = runners[seat]!;
  if (countHasty(tally) >= CONCERNS.hastyAnswers) return 'guessing';
  const patienceMs = CONCERNS.silentMs * rules.timeScale * multipleOf(extraTime);
  const isSilent = now - playedAt >= patienceMs && phase.is !== 'wait';
  return isSilent || -tally.run >= CONCERNS.missesInARow ? 'stuck' : undefined;
}

export function sprintServerRules<T extends TrackTypes>(
  track: Track<T>,
): SprintServerRules<Sprint<T>> {
  type State = SprintState<T>;

  const ownFields = (state: State, seat: number) => ({
    own: state.seats[seat]?.computer === false ? [withoutId(ownView(state, track, seat))] : [],
  });

  return {
    game: sprintRules(track, QUESTION_PROVIDER),
    gameWith: (questions) => sprintRules(track, questions),
    sharesTrack: track.seating.most === MOST_RUNNERS,
    actingMs: () => 0,
    view: (state, seat) => ({ ...view(state, track, seat), ...ownFields(state, seat) }),
    privateFields: ['own'],
    ownFields,
    readRules: readSprintRules,
    // Nobody is waited for, so there is no turn to skip and no seat for a computer to take.
    skip: () => [],
    takeBack() {},
    handOver(state, seat) {
      state.runners[seat]!.isOut = true;
      track.removeSeat?.(state.track, seat);
      return [];
    },
    addSeat(state: State, name: string, context: RuleContext, provider: QuestionProvider) {
      const race = new Race(state, track, provider, context);
      race.begin(race.addRunner({ name, computer: false }));
      return race.happenings;
    },
    allowTime({ runners }, seat, extraTime) {
      runners[seat]!.extraTime = extraTime;
    },
    concernOf,
    layoutOf: (state) => track.view(state.track),
    reviewOf: ({ runners }, seat) => reviewOfRunner(runners[seat]!),
    gradingOf: ({ rules, runners }, seat) =>
      gradingOf(rules, runners[seat]!.tally, runners[seat]!.extraTime),
    recount({ rules, runners }, seat) {
      const runner = runners[seat]!;
      runner.tally = { ...tallyOf(runner.marks, rules.timeScale), reruns: runner.tally.reruns };
    },
    scorecard(state, seat) {
      const { tally, extraTime } = state.runners[seat]!;
      const points = track.points(state.track, seat);
      const toGoal = state.rules.goal && scoreOf(state.rules, tally, extraTime);
      return {
        progress: toGoal ?? (points % LAP_POINTS) / LAP_POINTS,
        merit: [points],
        figures: figuresOf(tally),
      };
    },
  };
}
