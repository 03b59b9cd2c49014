// The games that every teacher has without making them: one for each built-in topic, and a mix.
import { projectOfTopic } from '../../authoring/built-in/topic-game.js';
import { NEW_DESIGN } from '../../authoring/draft.js';
import type { Topic } from '../../engine/questions/catalogue.js';
import type { Translator } from '../../engine/translator.js';
import type { PickedGame } from './saved-game.js';
import { SAVED_GAME } from './wording.js';

/** It asks the default topics. No saved game has its id, which is too short to be one. */
export const mixedGame = (t: Translator): PickedGame => ({
  id: 'maths',
  title: t(SAVED_GAME.builtInTitle),
  game: NEW_DESIGN.game,
  settings: NEW_DESIGN.settings,
});

/** No saved game's id has a colon. */
export const gameOfTopic = (topic: Topic, t: Translator): PickedGame => ({
  id: `topic:${topic}`,
  ...projectOfTopic(topic, t),
});
