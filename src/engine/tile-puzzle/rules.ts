import type { Game, RuleContext } from '../game.js';
import { filterByAudience } from '../happenings.js';
import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import type { Way } from './board.js';
import { dealAtRandom } from './dealing.js';
import { hint, jobs, receive } from './jobs.js';
import { dealText, SIDES } from './read-deal.js';
import { solveRowByRow } from './row-by-row.js';
import { review, standings } from './scoring.js';
import { readSettings, type TilePuzzleOptions } from './settings.js';
import { endAttempt, slide, slidesOpen, undo } from './sliding.js';
import type { Solver } from './solver/tasks.js';
import {
  AUDIENCES,
  inPlay,
  positionOf,
  type State,
  type TilePuzzleAction,
  type TilePuzzleHappening,
} from './state.js';
import { view, type TilePuzzleView } from './view.js';

export interface TilePuzzle {
  options: TilePuzzleOptions;
  state: State;
  action: TilePuzzleAction;
  happening: TilePuzzleHappening;
  view: TilePuzzleView;
}

function setUp(options: TilePuzzleOptions, seed: string, t: Translator): State {
  const { seats, rules, difficulty, ...from } = readSettings(options, seed, t);
  const deal = from.deal ?? dealAtRandom(SIDES[difficulty], Random.seeded(from.seed, 'deal'));
  const earlier = options.earlierHints;
  const hints = earlier && dealText(earlier.deal) === dealText(deal) ? earlier.count : 0;
  const attempts = seats.map(({ computer }, seat) => ({
    tiles: [...Array(deal.board.length).keys()],
    moves: '',
    pushes: [],
    hints: seat === 0 ? hints : 0,
    startedAt: rules.inTurn && seat ? null : 0,
    endedAt: null,
    outcome: null,
    plan: computer ? solveRowByRow(deal) : null,
    hint: null,
  }));
  return { seats, ending: null, rules, deal, attempts, par: null };
}

function actionsOf(state: State, player: number): TilePuzzleAction[] {
  const { startedAt, pushes, hint, tiles } = state.attempts[player]!;
  const when = (isOpen: unknown, type: 'start' | 'undo' | 'hint') =>
    isOpen ? [{ type, player }] : [];
  return [
    ...when(startedAt === null, 'start'),
    ...slidesOpen(state.deal, tiles, player),
    ...when(pushes.length, 'undo'),
    ...when(state.rules.hints && !hint, 'hint'),
    { type: 'give-up', player },
  ];
}

function apply(
  state: State,
  action: TilePuzzleAction,
  { now }: RuleContext,
): TilePuzzleHappening[] {
  const player = action.player!;
  // Any action uncovers the board and starts the player's clock.
  state.attempts[player]!.startedAt ??= now;
  switch (action.type) {
    case 'start':
      return [{ type: 'start', player }];
    case 'slide':
      return slide(state, player, action.gap, 1, now);
    case 'push':
      return slide(state, player, action.gap, action.tiles, now);
    case 'undo':
      return undo(state, player, now);
    case 'hint':
      return hint(state);
    case 'give-up':
      return endAttempt(state, player, 'gave-up', now);
    // The rest are a sprint's, and are never open here.
    default:
      return [];
  }
}

/** Those whose clocks are running all started together. */
function deadline(state: State): number | null {
  const { limitMs } = state.rules;
  const startedAt = state.attempts[inPlay(state)[0]!]?.startedAt ?? null;
  return limitMs === null || startedAt === null ? null : startedAt + limitMs;
}

function computerAction(state: State): TilePuzzleAction | null {
  const player = inPlay(state).find((seat) => state.seats[seat]!.computer);
  if (player === undefined) return null;
  const { plan, tiles } = state.attempts[player]!;
  const [gap] = plan ?? solveRowByRow(positionOf(state.deal, tiles));
  return { type: 'slide', gap: gap as Way, player };
}

export const tilePuzzleRules = (solver: Solver): Game<TilePuzzle> => ({
  tag: 'tile-puzzle',
  setUp,
  actions: (state) => inPlay(state).flatMap((player) => actionsOf(state, player)),
  apply,
  deadline,
  expire: (state, { now }) =>
    inPlay(state).flatMap((player) => endAttempt(state, player, 'timed-out', now)),
  // Whoever has finished had the shorter time.
  limits: ({ attempts, rules }) =>
    attempts.some(({ outcome }) => outcome) ? {} : { clock: rules },
  quit: (state, { now }) =>
    state.attempts
      .flatMap(({ outcome }, player) => (outcome ? [] : endAttempt(state, player, 'gave-up', now)))
      .filter(({ type }) => type !== 'turn'),
  computerAction,
  jobs: (state) => jobs(state, solver),
  receive,
  view,
  happeningsFor: filterByAudience(AUDIENCES),
  standings,
  review,
});
