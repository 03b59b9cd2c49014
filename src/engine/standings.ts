import type { Seat } from './seats.js';

export interface Standing {
  /** The seat, from 0. */
  player: number;
  name: string;
  /** From 1. Players who are level share a rank, and the ranks that they fill are skipped. */
  rank: number;
  /** The game's own measure. */
  points: number;
  /** The grade for a gradebook, from 0 to 1, or null when there is nothing to grade. */
  score: number | null;
}

/** A score as a gradebook gets it, and as it is compared with a pass mark: to two decimals. */
export const percent = (score: number) => Math.round(score * 10_000) / 100;

interface Merit extends Pick<Standing, 'points' | 'score'> {
  /** Higher ranks first. */
  merit: number;
}

export function rankPlayers(seats: readonly Seat[], merits: readonly Merit[]): Standing[] {
  return merits
    .map(({ merit, points, score }, player) => ({
      player,
      name: seats[player]!.name,
      rank: 1 + merits.filter((other) => other.merit > merit).length,
      points,
      score,
    }))
    .sort((a, b) => a.rank - b.rank);
}
