import type { Review } from '../../engine/questions/record.js';
import type { Pupil } from '../../protocol/messages.js';

export type Ranked = Pupil & { rank: number };

function compare({ merit: ours = [] }: Pupil, { merit: theirs = [] }: Pupil): number {
  const at = ours.findIndex((each, index) => each !== theirs[index]);
  return at < 0 ? 0 : theirs[at]! - ours[at]!;
}

/** The pupils with the results that they had in a round, counted from 0, in place of the present ones. */
export const inRound = (pupils: Pupil[], round: number): Pupil[] =>
  pupils.map((pupil) => {
    const { table, points, progress, merit, figures, topics } = pupil.earlier[round] ?? pupil;
    return { ...pupil, table, points, progress, merit, figures, topics };
  });

/** Those who have a table in this round, best first. Equals share a rank. */
export function ranked(pupils: Pupil[]): Ranked[] {
  const sorted = pupils.filter(({ merit }) => merit).sort(compare);
  let rank = 0;
  return sorted.map((pupil, at) => {
    if (!at || compare(sorted[at - 1]!, pupil)) rank = at + 1;
    return { ...pupil, rank };
  });
}

/** For the whole class, with the most misses first. */
export function topicsOf(pupils: Pupil[]): Review['topics'] {
  const sums = new Map<string, Review['topics'][number]>();
  for (const { topic, right, asked } of pupils.flatMap(({ topics }) => topics)) {
    const sum = sums.get(topic) ?? { right: 0, asked: 0 };
    sums.set(topic, { topic, right: sum.right + right, asked: sum.asked + asked });
  }
  return [...sums.values()].sort((a, b) => b.asked - b.right - (a.asked - a.right));
}
