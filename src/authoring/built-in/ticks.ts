// Turns a game's `topics` setting into ticks, and back. The default topics are never shown as ticked,
// so a teacher's first tick is the only one.
import { GameError } from '../../engine/errors.js';
import { FAMILIES, readTopics, type Family, type Topic } from '../../engine/questions/catalogue.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Settings } from '../../packaging/project.js';
import { familiesOf, TOPICS } from './strands.js';
import { TICKS } from './wording.js';

/** A setting that cannot be read has no ticks, and the next tick replaces it. */
export function tickedIn(settings: Settings): Family[] {
  try {
    const names = new Set(settings.topics ? readTopics(settings) : []);
    return FAMILIES.filter(({ name }) => names.has(name));
  } catch (error) {
    if (error instanceof GameError) return [];
    throw error;
  }
}

export interface TickedTopic {
  topic: Topic;
  families: Family[];
  isWhole: boolean;
}

export const byTopic = (ticked: Family[]): TickedTopic[] =>
  TOPICS.flatMap((topic) => {
    const all = familiesOf(topic);
    const families = all.filter((family) => ticked.includes(family));
    return families.length ? { topic, families, isWhole: families.length === all.length } : [];
  });

/** The setting names a topic where all of its families are ticked, and is absent where none is. */
export function withTicks(settings: Settings, changed: Family[], isOn: boolean): Settings {
  const others = tickedIn(settings).filter((family) => !changed.includes(family));
  const names = byTopic(isOn ? [...others, ...changed] : others).flatMap(
    ({ topic, families, isWhole }): string[] =>
      isWhole ? [topic] : families.map(({ name }) => name),
  );
  const { topics, ...rest } = settings;
  return names.length ? { ...rest, topics: names.join(', ') } : rest;
}

export function nameTicked({ topic, families, isWhole }: TickedTopic, t: Translator): string {
  const name = topicName(topic, t);
  if (isWhole) return name;
  return t(TICKS.part, { topic: name, count: families.length, of: familiesOf(topic).length });
}
