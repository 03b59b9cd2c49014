import { copy } from '../copy.js';
import type { RuleContext } from '../game.js';
import { Random } from '../random.js';
import type { ServerRules } from '../server-rules.js';
import { sprintServerRules } from '../sprint/server-rules.js';
import { readLimitMs } from '../settings.js';
import { ENGLISH } from '../translator.js';
import { countInPlace } from './board.js';
import { dealAtRandom } from './dealing.js';
import { classicPuzzle } from './game.js';
import { rangeTask, withDeal } from './par-range.js';
import { withQuickFinish } from './quick-finish.js';
import { SIDES } from './read-deal.js';
import type { TilePuzzle } from './rules.js';
import { readSettings } from './settings.js';
import { endAttempt } from './sliding.js';
import { work, type Solved, type SolverTask } from './solver/tasks.js';
import { finish } from './solver/work.js';
import { positionOf, timeTaken, type Attempt, type State } from './state.js';
import { puzzleTrack } from './track.js';
import { view } from './view.js';

const giveUp = (state: State, seat: number, { now }: RuleContext) =>
  endAttempt(state, seat, 'gave-up', now);

export const serverRules: ServerRules<TilePuzzle> = {
  game: withQuickFinish(classicPuzzle, ({ rules }) => !!rules.quickFinish),
  sprint: sprintServerRules(puzzleTrack),
  actingMs: () => 0,
  // Par's solution to the last deal has been shown, so neither the day's deal nor a given one is
  // kept.
  optionsToPlayAgain: (options) => ({
    ...options,
    difficulty: readSettings(options, 'check', ENGLISH).difficulty,
    deal: undefined,
    daily: undefined,
  }),
  async prepare(options, solve) {
    const settings = readSettings(options, String(options.seed), ENGLISH);
    const { deal, difficulty, seed, parRange } = settings;
    const task: SolverTask = rangeTask(settings) ?? {
      is: 'par',
      deal: deal ?? dealAtRandom(SIDES[difficulty], Random.seeded(seed, 'deal')),
    };
    const solved = (await solve(task)) as Solved;
    if (parRange) withDeal(options, settings, solved);
    // Rounds that were dealt before this rule lack the flag, and so play out as they did.
    return { ...solved, quickFinish: true };
  },
  solve: (task) => finish(work(task as SolverTask)),
  usePrepared(found) {
    const { deal, moves, proven, quickFinish } = found as Solved & { quickFinish?: boolean };
    return {
      options: { deal, parRange: undefined },
      amend(state) {
        state.par = { moves, proven };
        state.rules.quickFinish = quickFinish;
      },
    };
  },
  view(state, _seat, _isWhole, isRoundOver) {
    const seen = view(state);
    // Par's moves are the answer to the deal that others are still racing.
    return isRoundOver ? seen : { ...seen, par: seen.par && { ...seen.par, moves: undefined } };
  },
  skip: giveUp,
  handOver: () => [],
  copyOwnWork: ({ attempts }, seat) => copy(attempts[seat]),
  takeBack({ attempts }, seat, ownWork) {
    if (ownWork) attempts[seat] = ownWork as Attempt;
  },
  isDone: ({ attempts }, seat) => !!attempts[seat]!.outcome,
  // Two who race share one clock, so only a player who is alone can be given longer.
  hasExtraTime: ({ minutes }, size) => !!minutes && size === 1,
  allowTime({ rules, seats }, _seat, extra, options) {
    const usual = readLimitMs(options);
    if (usual && seats.length === 1) rules.limitMs = extra === 'unlimited' ? null : usual * extra;
  },
  scorecard({ deal, attempts }, seat) {
    const attempt = attempts[seat]!;
    const inPlace = countInPlace(positionOf(deal, attempt.tiles));
    const progress = inPlace / deal.target.length;
    const moves = attempt.moves.length;
    const ms = timeTaken(attempt);
    return attempt.outcome === 'solved'
      ? { progress, merit: [2, -moves, -ms], figures: { moves, seconds: Math.floor(ms / 1000) } }
      : { progress, merit: [progress], figures: { moves, inPlace } as Record<string, number> };
  },
};
