// How each pupil is doing in each topic, week by week.
import { groupsOf } from '../../../protocol/classes/groups.js';
import type { Progress } from '../../../protocol/classes/reports.js';
import { judge, sumOf } from '../../../protocol/classes/tallies.js';
import { weekFinder } from '../calendar.js';
import { firstAnswersIn, TALLY_COLUMNS, tallyIn, type Selection } from './selection.js';
import type { AttemptRow } from './work.js';

const talliesByAttemptAndTopic = (selection: Selection) =>
  firstAnswersIn(selection)
    .innerJoin('class_questions', (join) =>
      join
        .on('class_questions.class', '=', selection.classId)
        .onRef('class_questions.id', '=', 'class_answers.question'),
    )
    .select(['attempt', 'topic', ...TALLY_COLUMNS])
    .groupBy(['attempt', 'topic'])
    .execute();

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
