// The sprint: every move is earned by a right answer, and nobody waits for anyone. These rules are
// the same for every game, and each game adds its `Track`.
import type { Game, RuleContext } from '../game.js';
import type { QuestionProvider } from '../questions/provider.js';
import { reviewOf, tallyTopics, type Review } from '../questions/record.js';
import { readExtraTime } from '../questions/timing.js';
import { readSeats } from '../seats.js';
import { readSwitch } from '../settings.js';
import type { Translator } from '../translator.js';
import { limitOf } from './ending.js';
import { Race } from './race.js';
import { readSprintRules } from './settings.js';
import {
  AUDIENCES,
  hasTurn,
  peopleIn,
  type Runner,
  type SprintAction,
  type SprintHappening,
  type SprintState,
} from './state.js';
import { figuresOf, scoreOf } from './tally.js';
import type { Track, TrackTypes } from './track.js';
import { missesOf, rankRunners, runnerViews, view, type SprintView } from './view.js';

export interface Sprint<T extends TrackTypes = TrackTypes> {
  options: T['options'];
  state: SprintState<T>;
  action: SprintAction | T['action'];
  happening: SprintHappening | T['happening'];
  view: SprintView<T>;
}

/** With no clock to end the sprint, computers wait for their lone rival who has been gone this long. */
const COMPUTERS_PATIENCE_MS = 120_000;

/** When something will next happen to a runner unprompted. */
function dueTimeOf(state: SprintState, seat: number): number {
  const { phase, isOut } = state.runners[seat]!;
  if (isOut) return Infinity;
  if (phase.is === 'due') return hasTurn(state, seat) ? 0 : Infinity;
  if (!('until' in phase)) return Infinity;
  const isHeldBack =
    phase.is !== 'wait' &&
    limitOf(state) === null &&
    phase.until > state.runners[0]!.playedAt + COMPUTERS_PATIENCE_MS;
  return isHeldBack ? Infinity : phase.until;
}

const dueTimesOf = (state: SprintState) => state.runners.map((_, seat) => dueTimeOf(state, seat));

function deadline(state: SprintState): number | null {
  const due = Math.min(limitOf(state) ?? Infinity, ...dueTimesOf(state));
  return due === Infinity ? null : due;
}

export function reviewOfRunner({ marks, tally }: Runner): Review {
  if (!tally.asked) return { topics: [], missed: [] };
  return {
    topics: tallyTopics(marks),
    missed: reviewOf(missesOf(marks)).missed,
    figures: figuresOf(tally),
  };
}

export function sprintRules<T extends TrackTypes>(
  track: Track<T>,
  provider: QuestionProvider,
): Game<Sprint<T>> {
  type State = SprintState<T>;

  function setUp(options: T['options'], seed: string, t: Translator): State {
    const { inClass, questionBank: bank } = options;
    // A class is its own company, so a table there needs no computer to make up the numbers.
    const seats = readSeats(options, { ...track.seating, ...(inClass && { least: 1 }) }, t);
    const people = seats.filter(({ computer }) => !computer).length;
    const extraTime = readExtraTime(options);
    const now = inClass?.now ?? 0;
    const state: State = {
      pace: 'sprint',
      seats: [],
      ending: null,
      rules: readSprintRules(options, people),
      // A class's tables share one layout, but not their questions or their dice.
      seed: `${seed} ${inClass?.table ?? 0}`,
      runners: [],
      turn: readSwitch(options, 'shared-screen', false) && people > 1 ? 0 : null,
      track: track.setUp(options, seed),
    };
    const race = new Race(state, track, provider, { now, bank, t });
    for (const [number, seat] of seats.entries()) race.addRunner(seat, extraTime[number]);
    for (const number of seats.keys()) race.begin(number);
    return state;
  }

  function actionsOf(state: State, player: number): Sprint<T>['action'][] {
    const { phase, isOut } = state.runners[player]!;
    if (isOut || !hasTurn(state, player)) return [];
    const { choosing } = track;
    const moves = () => choosing!.moves(state.track, player);
    const goOn = { type: 'continue', player } as const;
    switch (phase.is) {
      case 'answer':
        return [{ type: 'answer', player }, ...(choosing?.canBeSaved ? moves() : [])];
      case 'move':
        return [...moves(), ...(choosing!.canBeSaved ? [goOn] : [])];
      case 'feedback':
        return [goOn];
      default:
        return [];
    }
  }

  function apply(state: State, action: Sprint<T>['action'], context: RuleContext) {
    const race = new Race(state, track, provider, context);
    state.runners[action.player!]!.playedAt = context.now;
    if (action.type === 'answer')
      race.answer(action.player!, 'response' in action ? action.response : undefined);
    else if (action.type === 'continue') race.continue(action.player!);
    else race.move(action);
    return race.happenings;
  }

  function expire(state: State, context: RuleContext): Sprint<T>['happening'][] {
    if (context.now >= (limitOf(state) ?? Infinity)) {
      state.ending = 'time';
      return [{ type: 'time-up' }];
    }
    const race = new Race(state, track, provider, context);
    const times = dueTimesOf(state);
    race.expire(times.indexOf(Math.min(...times)));
    return race.happenings;
  }

  /** The players' one screen is told what any of its people would be. */
  function happeningsFor(state: State, happenings: Sprint<T>['happening'][], viewer?: number) {
    const audiences: Record<string, string> = { ...AUDIENCES, ...track.audiences };
    const viewers = viewer === undefined ? peopleIn(state) : [viewer];
    const concerns = (happening: T['happening'], seat: number) =>
      happening.player === seat || !!track.involves?.(happening, seat);
    return happenings.filter((happening) => {
      const audience = audiences[happening.type];
      if (audience !== 'player') return audience === 'everyone';
      return viewers.some((seat) => concerns(happening as T['happening'], seat));
    });
  }

  return {
    tag: track.tag,
    setUp,
    actions: (state) => peopleIn(state).flatMap((seat) => actionsOf(state, seat)),
    apply,
    deadline,
    expire,
    marksOf: ({ runners }, seat) => runners[seat]?.marks ?? [],
    limits: ({ runners, rules }) => ({ pupils: runners, clock: rules }),
    // A question that is open at the end does not count.
    quit: () => [],
    // Computers play by the clock, so that nobody has to move for them.
    computerAction: () => null,
    view: (state, viewer) => view(state, track, viewer),
    happeningsFor,
    standings: (state) =>
      rankRunners(runnerViews(state, track), (seat) => {
        const { tally, extraTime } = state.runners[seat]!;
        return state.seats[seat]!.computer ? null : scoreOf(state.rules, tally, extraTime);
      }),
    review: ({ runners }) => runners.map(reviewOfRunner),
  };
}
