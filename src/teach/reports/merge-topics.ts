import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Progress } from '../../protocol/classes/reports.js';
import { judge, sumOf } from '../../protocol/classes/tallies.js';
import { groupsOf } from '../../protocol/groups.js';

function weeksOf(parts: Progress[]): Progress['weeks'] {
  const all = parts.flatMap(({ weeks }) => weeks).sort((a, b) => a.monday.localeCompare(b.monday));
  const byMonday = groupsOf(all, ({ monday }) => monday);
  return [...byMonday].map(([monday, inWeek]) => ({ monday, ...sumOf(inWeek) }));
}

/**
 * A teacher's own “Fractions” and the built-in topic of that name are one topic to their reader.
 * The page joins them, as the server does not know the reader's language.
 */
export function mergeTopics(progress: Progress[], t: Translator): Progress[] {
  const namesakes = [...groupsOf(progress, ({ topic }) => topicName(topic, t)).values()];
  return namesakes.flatMap((all) => {
    const { topic } = all[0]!;
    return [...groupsOf(all, ({ pupilId }) => pupilId)].map(([pupilId, parts]) => {
      const weeks = weeksOf(parts);
      return { pupilId, topic, weeks, ...judge(weeks) };
    });
  });
}
