// The two CSV files that a teacher can export: all of the results, and grades for their gradebook.
import { topicName } from '../../engine/questions/wording/topics.js';
import { percent } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import { TEAMS } from '../../protocol/wording.js';
import { csvOf, unquoteFirstCell } from '../../ui/csv.js';
import { figureLabel } from './figures.js';
import { csvForGradebook } from './gradebook-layouts.js';
import { inRound, ranked, topicsOf } from './ranking.js';
import type { Roster } from './roster.js';
import { COLUMNS, TEAM_WORDING } from './wording.js';

export interface MatchedRoster {
  roster: Roster;
  /** For each pupil of the overview, their row in the roster, if it is known. */
  rows: (number | undefined)[];
}

const roundsOf = ({ round }: Overview) => [...Array(round).keys()];

const percentOf = (score: number | null = null) => (score === null ? null : percent(score));

const scoreColumn = ({ round }: Overview, title: string, at: number) =>
  round > 1 ? `${title} ${at + 1}` : title;

/** Gives the columns that say how one round went, and each pupil's cells under them. */
function detailsOf(pupils: PupilOverview[], t: Translator) {
  const ranks = new Map(ranked(pupils).map(({ id, rank }) => [id, rank]));
  const figures = [...new Set(pupils.flatMap((pupil) => Object.keys(pupil.figures ?? {})))];
  const topics = topicsOf(pupils, t)
    .map(({ topic }) => topic)
    .sort()
    .map((topic) => topicName(topic, t));
  const tallyOf = (pupil: PupilOverview, name: string) =>
    topicsOf([pupil], t).find(({ topic }) => topicName(topic, t) === name);
  const counts = ['right', 'asked'] as const;
  const hasTeams = pupils.some(({ playedFor }) => playedFor !== undefined);
  const teamOf = ({ playedFor }: PupilOverview) =>
    playedFor === undefined ? null : t(TEAMS[playedFor]!);
  const header = [
    ...t(COLUMNS.place),
    ...(hasTeams ? [t(TEAM_WORDING.team)] : []),
    ...figures.map((name) => figureLabel(name, t)),
    ...topics.flatMap((topic) => counts.map((count) => `${topic}: ${figureLabel(count, t)}`)),
  ];
  const rows = pupils.map((pupil) => [
    ranks.get(pupil.id),
    pupil.table === undefined ? null : pupil.table + 1,
    pupil.points,
    ...(hasTeams ? [teamOf(pupil)] : []),
    ...figures.map((name) => pupil.figures?.[name]),
    ...topics.flatMap((topic) => counts.map((count) => tallyOf(pupil, topic)?.[count] ?? 0)),
  ]);
  return { header, rows };
}

/**
 * Has a row for each player: a score for each round, then the details of the last round and the
 * earlier.
 */
export function resultsCsv(overview: Overview, t: Translator, list?: MatchedRoster): string {
  const { pupils } = overview;
  const rounds = roundsOf(overview);
  const last = detailsOf(pupils, t);
  const earlier = rounds.slice(0, -1).map((round) => detailsOf(inRound(pupils, round), t));
  const header = [
    ...(list?.roster.columns ?? []),
    t(COLUMNS.nickname),
    ...rounds.map((round) => scoreColumn(overview, t(COLUMNS.score), round)),
    ...last.header,
    ...earlier.flatMap((details, round) =>
      details.header.map((column) => t(COLUMNS.ofGame, { number: round + 1, column })),
    ),
  ];
  const rows = pupils.map((pupil, at) => [
    ...(list?.roster.columns.map(
      (_, column) => list.roster.pupils[list.rows[at]!]?.cells[column],
    ) ?? []),
    pupil.name,
    ...rounds.map((round) => percentOf(pupil.scores[round])),
    ...[last, ...earlier].flatMap((details) => details.rows[at]!),
  ]);
  return unquoteFirstCell(csvOf([header, ...rows]));
}

/** A seat that stood empty scores 0, but that is no grade for a child who was not there. */
export const gradeOf = (pupil: PupilOverview | undefined, round: number) =>
  !pupil || (pupil.earlier[round] ?? pupil).wasAbsent ? null : percentOf(pupil.scores[round]);

/**
 * Says who has which grades. A blank erases a grade, so a pupil or a round with none at all is left
 * out.
 */
export function gradesOf(overview: Overview, { roster, rows }: MatchedRoster) {
  const playerAt = (row: number) => overview.pupils[rows.indexOf(row)];
  const rounds = roundsOf(overview).filter((round) =>
    roster.pupils.some((_, row) => gradeOf(playerAt(row), round) !== null),
  );
  const all = roster.pupils.map((pupil, row) => ({
    ...pupil,
    grades: rounds.map((round) => gradeOf(playerAt(row), round)),
  }));
  const graded = all.filter(({ grades }) => grades.some((grade) => grade !== null));
  return {
    rounds,
    graded,
    ungraded: all.filter((pupil) => !graded.includes(pupil)),
    withBlanks: graded.filter(({ grades }) => grades.includes(null)),
  };
}

export function gradebookCsv(
  overview: Overview,
  list: MatchedRoster,
  titleOf: (round: number) => string,
  t: Translator,
): string {
  const { rounds, graded } = gradesOf(overview, list);
  const titles = rounds.map((round) => scoreColumn(overview, titleOf(round), round));
  return csvForGradebook(list.roster, titles, graded, t);
}
