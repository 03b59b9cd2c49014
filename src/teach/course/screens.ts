// The screens of a course's page, each of which is downloaded when it is first drawn.
import { html } from 'lit';
import { SCREENS } from '../screens.js';
import type { CourseContext, OpenActivity } from './context.js';
import type { Course } from './course-data.js';
import type { LiveGame } from './live-game.js';
import { drawLiveScreen } from './live-screen.js';

const loadForm = () => import('./activity-form/index.js');
const loadGrades = () => import('./grades-screen.js');
const loadPupils = () => import('./pupils-screen.js');

export const drawActivityForm = (page: CourseContext, { launch, details }: Course) =>
  page.screens.draw(
    loadForm,
    html`<chalk-activity-form
      .context=${page}
      .launch=${launch}
      .details=${details}
    ></chalk-activity-form>`,
  );

/** Draws the open tab, unless that is the form. */
export function drawOpenTab(
  page: CourseContext,
  game: LiveGame,
  { activity, details }: OpenActivity,
) {
  const { screens, tab } = page;
  if (tab === 'reports')
    return screens.draw(SCREENS.reports.load, SCREENS.reports.draw(page, details));
  if (tab === 'grades')
    return screens.draw(
      loadGrades,
      html`<chalk-grades
        .context=${page}
        .details=${details}
        .activity=${activity}
      ></chalk-grades>`,
    );
  if (tab === 'pupils')
    return screens.draw(
      loadPupils,
      html`<chalk-course-pupils
        .context=${page}
        .details=${details}
        .activity=${activity}
      ></chalk-course-pupils>`,
    );
  return tab === 'live' ? drawLiveScreen({ page, game, activity }) : null;
}
