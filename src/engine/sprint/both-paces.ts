import type { Game, GameTypes } from '../game.js';
import { isSprint, readPace } from '../pace.js';
import type { Sprint } from './rules.js';
import type { TrackTypes } from './track.js';

/** A game's types at either pace. The insides of a state and a view are private, so stay classic. */
export interface BothPaces<Classic extends GameTypes, T extends TrackTypes> {
  options: Classic['options'];
  state: Classic['state'];
  action: Classic['action'];
  happening: Classic['happening'] | Sprint<T>['happening'];
  view: Classic['view'];
}

/** Whatever can happen in a game, at either pace. */
export type HappeningOf<Joined> = Joined extends Game<infer T> ? T['happening'] : never;

/** Joins a game's two sets of rules. Its options choose between them, and from then on its state. */
export function withSprint<Classic extends GameTypes, T extends TrackTypes>(
  classicRules: Game<Classic>,
  sprintRules: Game<Sprint<T>>,
): Game<BothPaces<Classic, T>> {
  const classic: Game<GameTypes> = classicRules;
  const sprint: Game<GameTypes> = sprintRules;
  const rulesOf = (holder: object) => (isSprint(holder) ? sprint : classic);
  const both: Required<Game<GameTypes>> = {
    tag: classic.tag,
    seedOf: (options) => rulesOf(options).seedOf?.(options),
    setUp: (options, seed, t) =>
      (readPace(options) === 'sprint' ? sprint : classic).setUp(options, seed, t),
    actions: (state) => rulesOf(state).actions(state),
    apply: (state, action, context) => rulesOf(state).apply(state, action, context),
    deadline: (state) => rulesOf(state).deadline(state),
    expire: (state, context) => rulesOf(state).expire(state, context),
    answerers: (state) => rulesOf(state).answerers?.(state) ?? [],
    marksOf: (state, seat) => rulesOf(state).marksOf?.(state, seat) ?? [],
    limits: (state) => rulesOf(state).limits?.(state) ?? {},
    canPause: (state) => rulesOf(state).canPause?.(state) ?? true,
    quit: (state, context) => rulesOf(state).quit(state, context),
    computerAction: (state) => rulesOf(state).computerAction(state),
    jobs: (state) => rulesOf(state).jobs?.(state) ?? [],
    receive: (state, id, result) => rulesOf(state).receive!(state, id, result),
    view: (state, viewer) => rulesOf(state).view(state, viewer),
    happeningsFor: (state, all, viewer) => rulesOf(state).happeningsFor(state, all, viewer),
    standings: (state) => rulesOf(state).standings(state),
    review: (state) => rulesOf(state).review(state),
  };
  return both as Game<BothPaces<Classic, T>>;
}
