import type { Review } from '../../engine/questions/record.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { PupilOverview } from '../../protocol/messages.js';

type Topic = Review['topics'][number];

/** With names hidden, the projector names only so many. */
export const TOP_FEW = 5;

export type Ranked = PupilOverview & { rank: number };

/** Sorts the better first. Each number of a merit breaks a tie in the one before. */
function compareMerit(
  { merit: ours = [] }: PupilOverview,
  { merit: theirs = [] }: PupilOverview,
): number {
  const at = ours.findIndex((each, index) => each !== theirs[index]);
  return at < 0 ? 0 : theirs[at]! - ours[at]!;
}

/**
 * Gives the pupils with the results that they had in a round, counted from 0, in place of the
 * present ones.
 */
export const inRound = (pupils: PupilOverview[], round: number): PupilOverview[] =>
  pupils.map((pupil) => {
    const result = pupil.earlier[round] ?? pupil;
    const { table, points, progress, merit, figures, topics, playedFor, wasAbsent } = result;
    return { ...pupil, table, points, progress, merit, figures, topics, playedFor, wasAbsent };
  });

/** Lists those who have a table in this round, best first. Equals share a rank. */
export function ranked(pupils: PupilOverview[]): Ranked[] {
  const sorted = pupils.filter(({ merit }) => merit).sort(compareMerit);
  let rank = 0;
  return sorted.map((pupil, at) => {
    if (!at || compareMerit(sorted[at - 1]!, pupil)) rank = at + 1;
    return { ...pupil, rank };
  });
}

/** Ranks teams by their pupils' mean points. Someone who was not there does not pull theirs down. */
export function rankedTeams(pupils: PupilOverview[]) {
  const counted = pupils.filter(({ points, wasAbsent }) => points !== undefined && !wasAbsent);
  const teams = [...new Set(counted.flatMap(({ playedFor }) => playedFor ?? []))].map((team) => {
    const theirs = counted.filter(({ playedFor }) => playedFor === team);
    return { team, mean: theirs.reduce((sum, { points }) => sum + points!, 0) / theirs.length };
  });
  return teams
    .map((each) => ({ ...each, rank: 1 + teams.filter(({ mean }) => mean > each.mean).length }))
    .sort((a, b) => a.rank - b.rank || a.team - b.team);
}

/** Adds up each topic over the whole class, and lists those with the most misses first. */
export function topicsOf(pupils: PupilOverview[], t: Translator): Topic[] {
  // A teacher's own “Fractions” and the built-in topic of that name are one topic to their reader.
  const sums = new Map<string, Topic>();
  for (const { topic, right, asked } of pupils.flatMap(({ topics }) => topics)) {
    const name = topicName(topic, t);
    const sum = sums.get(name) ?? { topic, right: 0, asked: 0 };
    sums.set(name, { topic: sum.topic, right: sum.right + right, asked: sum.asked + asked });
  }
  const missesIn = ({ asked, right }: Topic) => asked - right;
  return [...sums.values()].sort((a, b) => missesIn(b) - missesIn(a));
}
