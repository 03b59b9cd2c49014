// Downloads the library's topics for a match that is refereed in this page.
import { readTopics } from '../../engine/questions/catalogue.js';
import { TOPIC_IMPORTS } from '../../engine/questions/library/imports.js';
import type { LibraryTopicName } from '../../engine/questions/library/strands.js';
import { drawsDiagrams, libraryTopicsOf } from '../../engine/questions/library/needs.js';
import { LOADED_TOPICS, loadDealer, loadDiagrams } from './extras.js';

/** Each method gives nothing once the topics have come, or if none is needed. */
export interface TopicLoader<State> {
  /** Loads the topics that a game's options name. */
  loadNamed(options: object): Promise<unknown> | undefined;
  /** Loads those that a match asks, which for a saved one may be others. */
  loadAsked(state: State): Promise<unknown> | undefined;
}

async function loadTopic(name: LibraryTopicName): Promise<void> {
  const [{ topic }] = await Promise.all([TOPIC_IMPORTS[name](), loadDealer()]);
  if (drawsDiagrams(topic)) await loadDiagrams();
  Object.assign(LOADED_TOPICS, { [name]: topic });
}

function loadFamilies(names: readonly string[]): Promise<unknown> | undefined {
  const missing = libraryTopicsOf(names).filter((topic) => !LOADED_TOPICS[topic]);
  return missing.length ? Promise.all(missing.map(loadTopic)) : undefined;
}

export const topicLoader = <State>(
  familiesOf: (state: State) => readonly string[],
): TopicLoader<State> => ({
  loadNamed(options) {
    try {
      return loadFamilies(readTopics(options));
    } catch {
      // The check of the settings says what is wrong with them.
      return undefined;
    }
  },
  loadAsked: (state) => loadFamilies(familiesOf(state)),
});
