// How each pupil is doing in each topic, week by week.
import { groupsOf } from '../../../protocol/groups.js';
import type { Progress } from '../../../protocol/classes/reports.js';
import { judge, sumOf } from '../../../protocol/classes/tallies.js';
import { weekFinder } from '../calendar.js';
import { fromQuestionOfAnswer } from '../question-of-answer.js';
import { firstAnswersIn, TALLY_COLUMNS, tallyIn, type Selection } from './selection.js';
import type { AttemptRow } from './work.js';

function talliesByAttemptAndTopic(selection: Selection) {
  return firstAnswersIn(selection)
    .select(['attempt', ...TALLY_COLUMNS])
    .select(fromQuestionOfAnswer('topic').as('topic'))
    .groupBy(['attempt', 'topic'])
    .execute();
}

export async function progressIn(
  selection: Selection,
  attempts: AttemptRow[],
): Promise<Progress[]> {
  const mondayOf = weekFinder(selection.timeZone);
  const byAttempt = groupsOf(await talliesByAttemptAndTopic(selection), ({ attempt }) => attempt);
  const tallies = [...attempts]
    .sort((a, b) => a.started_at - b.started_at)
    .flatMap(({ id, pupil, started_at }) => {
      const monday = mondayOf(started_at);
      const rows = byAttempt.get(id) ?? [];
      return rows.map((row) => ({ pupil, topic: row.topic, monday, ...tallyIn(row) }));
    });
  return [...groupsOf(tallies, ({ pupil, topic }) => `${pupil} ${topic}`).values()].map((own) => {
    const { pupil, topic } = own[0]!;
    const byWeek = groupsOf(own, ({ monday }) => monday);
    const weeks = [...byWeek].map(([monday, inWeek]) => ({ monday, ...sumOf(inWeek) }));
    return { pupilId: pupil, topic: JSON.parse(topic) as string, weeks, ...judge(weeks) };
  });
}
