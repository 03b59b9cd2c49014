import type { Review } from '../../engine/questions/record.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import { titleOfGame } from '../../games/names.js';
import { csvOf } from '../../ui/csv.js';
import type { Result } from '../../ui/results/store.js';
import { FIGURES } from '../../ui/results/wording.js';
import { localTime } from '../../ui/time-text.js';
import { WINNERS } from './wording.js';

/** Gives two cells: how many questions were answered rightly, and how many were asked. */
const tally = (topics: Review['topics']) =>
  (['right', 'asked'] as const).map((count) => topics.reduce((sum, each) => sum + each[count], 0));

/** Writes a row for each player of each match, oldest first. */
export function resultsCsv(results: Result[], t: Translator): string {
  const reviews = results.flatMap(({ review }) => review);
  const topics = [
    ...new Set(reviews.flatMap((each) => each.topics.map(({ topic }) => topic))),
  ].sort();
  const figures = [...new Set(reviews.flatMap((each) => Object.keys(each.figures ?? {})))];
  const figureColumns = figures.map((name) =>
    name === 'seconds' ? t(WINNERS.seconds) : (t(FIGURES[name]) ?? name),
  );
  const counts = [t(WINNERS.right), t(WINNERS.asked)];
  const topicColumns = topics.flatMap((topic) =>
    counts.map((count) => t(WINNERS.topicColumn, { topic: topicName(topic, t), count })),
  );
  const rows = [...results].reverse().flatMap(({ endedAt, game, matchId, reason, ...result }) =>
    result.standings.map(({ player, rank, name, points, score }) => {
      const playerTopics = result.review[player]?.topics ?? [];
      return [
        localTime(endedAt),
        titleOfGame(game, t),
        matchId,
        t(WINNERS.endings[reason]) ?? reason,
        rank,
        name,
        points,
        score === null ? null : Math.round(score * 100),
        ...tally(playerTopics),
        ...topics.flatMap((topic) => tally(playerTopics.filter((each) => each.topic === topic))),
        ...figures.map((figure) => result.review[player]?.figures?.[figure]),
      ];
    }),
  );
  const header = [...t(WINNERS.columns), ...counts, ...topicColumns, ...figureColumns];
  return csvOf([header, ...rows]);
}
