// Makes a game's track, and its drawing of that, into what a page needs to play its sprint.
import type { Game } from '../engine/game.js';
import type { Prediction } from '../engine/prediction.js';
import { withSprint } from '../engine/sprint/both-paces.js';
import { sprintPrediction } from '../engine/sprint/prediction.js';
import { sprintRules, type Sprint } from '../engine/sprint/rules.js';
import { readSprintRules } from '../engine/sprint/settings.js';
import type { SprintState } from '../engine/sprint/state.js';
import type { Track, TrackTypes } from '../engine/sprint/track.js';
import { QUESTION_PROVIDER } from '../ui/question/marking.js';
import { topicLoader } from '../ui/question/topic-loader.js';
import { sprintRenderer } from '../ui/sprint/renderer.js';
import type { TrackRenderer } from '../ui/sprint/track-renderer.js';
import { SPRINT } from '../ui/sprint/wording.js';
import type { BrowserSprint } from './definition.js';

export function browserSprint<T extends TrackTypes>(
  track: Track<T>,
  trackRenderer: TrackRenderer<T>,
  prediction?: Prediction<Sprint<T>>,
): BrowserSprint {
  const rules = sprintRules(track, QUESTION_PROVIDER);
  const { first, last } = SPRINT.howToPlay;
  const onOneScreen: Game<Sprint<T>> = {
    ...rules,
    setUp: (options, seed, t) => rules.setUp({ ...options, sharedScreen: true }, seed, t),
  };
  return {
    howToPlay: [first, ...trackRenderer.howToPlay, ...last],
    check: readSprintRules,
    addTo: (classic) => withSprint(classic, onOneScreen),
    topics: topicLoader((state) => (state as SprintState).rules.families),
    renderer: sprintRenderer(trackRenderer),
    prediction: { ...sprintPrediction, ...prediction },
  };
}
