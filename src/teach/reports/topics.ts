// Reads the pupils' progress by topic, and by who needs help.
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import { groupsOf } from '../../protocol/groups.js';
import type { Progress } from '../../protocol/classes/reports.js';
import { shareRight } from '../../protocol/classes/tallies.js';
import { pupilsOf, type ReportData } from './view.js';
import { PROGRESS } from './wording.js';

export const nameOfTopic = (topic: string, t: Translator) =>
  topicName(topic, t) || t(PROGRESS.noTopic);

/** In the order of their names. */
export function topicsOf({ report, t }: ReportData): string[] {
  const { compare } = new Intl.Collator(t.tag, { numeric: true });
  const topics = [...new Set(report.progress.map(({ topic }) => topic))];
  return topics.sort((a, b) => compare(nameOfTopic(a, t), nameOfTopic(b, t)));
}

/** Gives each pupil, in the order of their names, with their progress in every topic. */
export function progressByPupil(data: ReportData) {
  const byPupil = groupsOf(data.report.progress, ({ pupilId }) => pupilId);
  return pupilsOf(data).map((pupil) => ({ pupil, topics: byPupil.get(pupil.id) ?? [] }));
}

const isConcern = ({ verdict }: Progress) => verdict === 'behind' || verdict === 'slipping';

const latestWeekOf = ({ weeks }: Progress) => weeks.at(-1)!.monday;

const mostPressingFirst = (a: Progress, b: Progress) =>
  latestWeekOf(b).localeCompare(latestWeekOf(a)) || shareRight(a.lately) - shareRight(b.lately);

/** Gives those who are behind or slipping, with the most recent trouble first, and then the worst. */
export const concernsOf = (data: ReportData) =>
  progressByPupil(data)
    .filter(({ pupil }) => !pupil.hasLeft)
    .map(({ pupil, topics }) => ({
      pupil,
      topics: topics.filter(isConcern).sort(mostPressingFirst),
    }))
    .filter(({ topics }) => topics.length)
    .sort((a, b) => mostPressingFirst(a.topics[0]!, b.topics[0]!));
