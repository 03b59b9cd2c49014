import { RecordStore } from '../browser/record-store.js';

/** A league is one table of high scores. Scores are compared only within it. */
export interface League {
  difficulty: string;
  people: number;
}

export interface HighScore extends League {
  id: string;
  name: string;
  points: number;
  moves: number;
  ms: number;
  /** Milliseconds since 1970. */
  setAt: number;
}

const PLACES = 5;

/** Unlike results, these belong to the whole site. */
const records = new RecordStore<HighScore>('high-score');

const prefixOf = ({ difficulty, people }: League) => `${difficulty}:${people}:`;

/** Points rank a player alone, and moves rank two. In a tie, the earlier score keeps its place. */
function ranked(league: League): HighScore[] {
  const byPoints = (a: HighScore, b: HighScore) => (league.people > 1 ? 0 : b.points - a.points);
  return records
    .list(prefixOf(league))
    .sort(
      (a, b) =>
        byPoints(a, b) ||
        a.moves - b.moves ||
        a.ms - b.ms ||
        a.setAt - b.setAt ||
        (a.id < b.id ? -1 : 1),
    );
}

export const highScores = (league: League) => ranked(league).slice(0, PLACES);

export function forgetHighScores(scores: HighScore[]): void {
  for (const score of scores) records.remove(prefixOf(score) + score.id);
}

export function offerHighScore(score: Omit<HighScore, 'setAt'>, mayStore: boolean): void {
  records.put(prefixOf(score) + score.id, { ...score, setAt: Date.now() }, mayStore);
  // A score that is not being stored must not push out one that is.
  const kept = ranked(score).filter(({ id }) => records.isStored(prefixOf(score) + id));
  forgetHighScores(kept.slice(PLACES));
}
