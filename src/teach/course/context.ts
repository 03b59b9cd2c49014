import { property } from 'lit/decorators.js';
import type { Translator } from '../../engine/translator.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import type { TeacherActivity, TeacherLaunch } from '../../protocol/lti/records.js';
import type { TeachContext } from '../context.js';
import type { ScreenLoader } from '../screen-loader.js';
import { ClassScreen } from '../screen.js';
import type { CourseTab } from './place.js';

/** What has been read of an activity that has a game. */
export interface OpenActivity {
  launch: TeacherLaunch;
  activity: TeacherActivity;
  details: ClassDetails;
}

/** What the parts of a course's page are given. */
export interface CourseContext extends TeachContext {
  readonly t: Translator;
  readonly tab: CourseTab;
  readonly screens: ScreenLoader;
  showTab(tab: CourseTab): void;
}

/** A tab that is about the activity as well as its class. */
export class ActivityScreen extends ClassScreen {
  @property({ attribute: false }) activity!: TeacherActivity;
}
