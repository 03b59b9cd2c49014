import type { Topic } from '../../engine/questions/catalogue.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Project } from '../../packaging/project.js';
import { NEW_DESIGN } from '../draft.js';
import { PRESETS } from '../preset-settings.js';

/** A Practice sprint on one built-in topic, which is named after it. */
export const projectOfTopic = (topic: Topic, t: Translator, game = NEW_DESIGN.game): Project => ({
  title: topicName(topic, t),
  game,
  settings: { ...PRESETS.practice, topics: topic },
});
