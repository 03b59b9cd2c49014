// What the reports are narrowed to. The place's `detail` holds it, so that a reload keeps it.
import { drawSelect, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import type { ReportScope } from '../../protocol/classes/reports.js';
import { describeDay } from '../../runtime/classes/times.js';
import { REPORTS } from './wording.js';

const RECENT_WEEKS = [1, 4, 12];

export const detailOf = ({ assignmentId, weeks }: ReportScope) =>
  assignmentId ?? (weeks ? `weeks-${weeks}` : '');

/** A detail that means nothing, such as an assignment that has been deleted, narrows nothing. */
export function scopeIn(detail: string | undefined, { assignments }: ClassDetails): ReportScope {
  if (assignments.some(({ id }) => id === detail)) return { assignmentId: detail };
  return { weeks: RECENT_WEEKS.find((weeks) => detailOf({ weeks }) === detail) };
}

export function drawScopeField(
  scope: ReportScope,
  details: ClassDetails,
  t: Translator,
  change: (detail: string) => void,
) {
  const weeks = RECENT_WEEKS.map((count): SelectOption => {
    const label = count === 1 ? t(REPORTS.thisWeek) : t(REPORTS.weeks, { count });
    return [detailOf({ weeks: count }), label];
  });
  const assignments = details.assignments
    .filter(({ id, opensAt }) => opensAt <= details.now || id === scope.assignmentId)
    .reverse()
    .map(({ id, title, opensAt, dueAt = opensAt }): SelectOption => {
      const day = describeDay(dueAt, details, t);
      return [id, t(REPORTS.assignment, { title, day })];
    });
  return drawSelect({
    id: 'report-scope',
    label: t(REPORTS.show),
    value: detailOf(scope),
    options: [['', t(REPORTS.everything)], ...weeks, ...assignments],
    change,
  });
}
