import { FAMILY_NAMES } from '../../../authoring/wording.js';
import { CATALOGUE } from '../../../engine/questions/catalogue.js';
import { topicName } from '../../../engine/questions/wording/topics.js';
import type { Translator } from '../../../engine/translator.js';
import { builtInGame } from '../../library/game-picker.js';
import type { PickedGame } from '../../library/saved-game.js';
import { ACTIVITY_FORM } from './wording.js';

const MOST_EXAMPLES = 2;

/** Gives a game for each built-in topic, and one that mixes them. `note` says what it asks. */
export function builtInGames(t: Translator): (PickedGame & { note: string })[] {
  const mixed = builtInGame(t);
  const byTopic = Object.entries(CATALOGUE).map(([topic, { basic }]) => {
    const examples = basic.slice(0, MOST_EXAMPLES).map((family) => t(FAMILY_NAMES[family]));
    return {
      // No saved game's id has a colon.
      id: `topic:${topic}`,
      title: topicName(topic, t),
      note: `${examples.join(' · ')}…`,
      game: mixed.game,
      settings: { ...mixed.settings, topics: topic },
    };
  });
  return [...byTopic, { ...mixed, note: t(ACTIVITY_FORM.everyTopic) }];
}
