import { CATALOGUE } from '../../../engine/questions/catalogue.js';
import { topicName } from '../../../engine/questions/wording/topics.js';
import type { Translator } from '../../../engine/translator.js';
import { builtInGame } from '../../library/game-picker.js';
import type { PickedGame } from '../../library/saved-game.js';
import { ACTIVITY_FORM } from './wording.js';

/** Gives a game for each built-in topic, and one that mixes them, which has a note to say so. */
export function builtInGames(t: Translator): (PickedGame & { note?: string })[] {
  const mixed = builtInGame(t);
  const byTopic = Object.keys(CATALOGUE).map((topic) => ({
    // No saved game's id has a colon.
    id: `topic:${topic}`,
    title: topicName(topic, t),
    game: mixed.game,
    settings: { ...mixed.settings, topics: topic },
  }));
  return [...byTopic, { ...mixed, note: t(ACTIVITY_FORM.everyTopic) }];
}
