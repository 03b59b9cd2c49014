// Grades as each platform's gradebook imports them.
import type { Translator } from '../../engine/translator.js';
import type { ListLayout } from '../../protocol/classes/records.js';
import { csvOf, unquoteFirstCell } from '../../ui/csv.js';

// The platforms look for these very words.
const BRIGHTSPACE = { grade: '{name} Points Grade', end: 'End-of-Line Indicator' };
const CANVAS_POINTS = 'Points Possible';

interface GradedPupil {
  /** One for each of the list's columns. */
  cells: string[];
  /** One for each title, out of 100. */
  grades: (number | null)[];
}

/**
 * Has only the list's own columns and the grades, as a platform makes a grade of any column that it
 * does not know.
 */
export function csvForGradebook(
  { columns, platform }: Pick<ListLayout, 'columns' | 'platform'>,
  titles: string[],
  pupils: GradedPupil[],
  t: Translator,
): string {
  const isBrightspace = platform === 'brightspace';
  const header = isBrightspace
    ? [...titles.map((name) => t.fill(BRIGHTSPACE.grade, { name })), BRIGHTSPACE.end]
    : titles;
  const outOf = [CANVAS_POINTS, ...columns.slice(1).map(() => null), ...titles.map(() => 100)];
  const body = pupils.map(({ cells, grades }) => [
    ...cells,
    ...grades,
    ...(isBrightspace ? ['#'] : []),
  ]);
  return unquoteFirstCell(
    csvOf([[...columns, ...header], ...(platform === 'canvas' ? [outOf] : []), ...body]),
  );
}
