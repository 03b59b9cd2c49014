// Spanish, model-translated: no native speaker has checked it.
import { activity } from '../lti/activity.js';
import { course } from '../lti/course.js';
import { launch } from '../lti/launch.js';
import { picking } from '../lti/picking.js';
import { problems } from '../lti/problems.js';
import { site } from '../site.js';
import teachers from '../teachers.js';
import { answers } from './answers.js';
import { computer } from './computer.js';
import { homework } from './homework.js';
import { learn } from './learn.js';
import { library } from './library.js';
import { refusals } from './refusals.js';
import { reports } from './reports.js';
import { startFailure } from './start-failure.js';
import { teach } from './teach.js';
import { topBar } from './top-bar.js';

export default {
  ...teachers,
  ...refusals,
  ...teach,
  ...computer,
  ...startFailure,
  ...topBar,
  ...library,
  ...homework,
  ...reports,
  ...answers,
  ...learn,
  ...problems,
  ...launch,
  ...picking,
  ...course,
  ...activity,
  ...site,
};
