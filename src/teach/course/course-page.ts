import { html } from 'lit';
import type { Desk } from '../../protocol/classes/records.js';
import { OWN_SERVER } from '../../runtime/classes/calls.js';
import type { Place, TeachContext } from '../context.js';
import { NO_DESK, PageBase } from '../page-base.js';
import { TEACH } from '../wording.js';
import './activity-form/index.js';
import { CourseData } from './course-data.js';

/** The page that a teacher's launch opens, in a platform's frame. */
export class CoursePage extends PageBase implements TeachContext {
  token = '';
  readonly isInCourse = true;
  readonly outside = OWN_SERVER;
  readonly place: Place = { screen: 'library' };

  private readonly data: CourseData = new CourseData(this);

  get desk(): Desk {
    return this.data.course?.desk ?? NO_DESK;
  }

  refresh(): Promise<void> {
    return this.data.refresh();
  }

  go(): void {}

  protected override firstUpdated() {
    super.firstUpdated();
    void this.refresh();
  }

  protected override render() {
    const { course, problem } = this.data;
    const form =
      course &&
      html`<chalk-activity-form
        .context=${this}
        .launch=${course.launch}
        .details=${course.details}
      ></chalk-activity-form>`;
    return this.drawFrame(
      html`<div class="bar"><h1 id="title" class="title">Chalkplay</h1></div>
        <div class="teach-page">
          ${this.drawProblem(problem)}
          <h2 id="place-title" class="unseen" tabindex="-1">${course?.launch.className}</h2>
          <div id="screen">${form ?? this.t(TEACH.loading)}</div>
        </div>`,
    );
  }
}
