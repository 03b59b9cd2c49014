import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { readCounting } from '../../lms/grading-policy.js';
import { isGraded } from '../../packaging/package.js';
import { problemWith, type Project } from '../../packaging/project.js';
import type { Destination, Route } from './destinations.js';
import { LIMITED_STEPS, STEPS } from './instructions-wording.js';
import { BUILDER } from './wording.js';

/** The index of the step about Attempts management, among Moodle's. */
const MOODLE_ATTEMPTS = 3;

/**
 * A package cannot see a platform's other attempts, so a limit on games holds only with one
 * attempt.
 */
function gradedSteps(destination: Destination, isLimited: boolean, t: Translator): string[] {
  const steps = t(STEPS[destination].scorm!);
  // Open edX has no attempts.
  if (!isLimited || destination === 'edx') return steps;
  if (destination !== 'moodle') return [...steps, t(LIMITED_STEPS.oneAttempt)];
  return steps.map((step, at) => (at === MOODLE_ATTEMPTS ? t(LIMITED_STEPS.moodleAttempts) : step));
}

/** Lists what the teacher does on their platform with the finished game. */
export function drawInstructions(
  project: Project,
  destination: Destination,
  route: Route,
  t: Translator,
) {
  const isLimited = !!project.settings['max-games']?.trim();
  const steps = isGraded(route)
    ? gradedSteps(destination, isLimited, t)
    : t(STEPS[destination][route]!);
  // A setting that is at fault could not be read, and is reported elsewhere.
  const attempt = problemWith(project, true) ? 'best' : project.settings.attempt;
  const values = { counting: ['best', 'first', 'last'].indexOf(readCounting(attempt)) };
  return html`<h4>${t(BUILDER.then)}</h4>
    <ol class="how">
      ${steps.map((step) => html`<li>${t.fill(step, values)}</li>`)}
    </ol>`;
}
