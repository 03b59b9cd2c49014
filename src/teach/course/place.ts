// Where a teacher is on a course's page. It is kept with the page, so that a reload returns there.
import { keepWithPage, keptWithPage } from '../../runtime/lti/page-state.js';
import type { Opened } from '../context.js';

/** The live game has a button of its own, beside these. */
export const LISTED_TABS = ['reports', 'grades', 'pupils', 'edit'] as const;

export type CourseTab = (typeof LISTED_TABS)[number] | 'live';

export interface CoursePlace {
  tab: CourseTab;
  /** What the reports are narrowed to. Until the teacher chooses, that is this activity. */
  detail?: string;
  opened?: Opened;
}

export const keptPlace = () => keptWithPage<CoursePlace>('place') ?? { tab: 'reports' as const };

export const keepPlace = (place: CoursePlace) => keepWithPage('place', place);
