import type { ReactiveControllerHost } from 'lit';
import type { ClassDetails, Desk } from '../../protocol/classes/records.js';
import type { TeacherLaunch } from '../../protocol/lti/records.js';
import type { TeachContext } from '../context.js';
import { PolledData } from '../polled-data.js';
import { isRefusal } from '../sign-in.js';

export interface Course {
  launch: TeacherLaunch;
  desk: Desk;
  /** A teacher who is picking an activity cannot read the class. */
  details?: ClassDetails;
}

/** What a course's page has read from the server. */
export class CourseData extends PolledData<Course> {
  constructor(private readonly host: ReactiveControllerHost & Pick<TeachContext, 'call'>) {
    super(host);
  }

  get course(): Course | undefined {
    return this.reading;
  }

  /** The token no longer works, and only a new launch can help. */
  get isOver(): boolean {
    return isRefusal(this.problem, 'launchOver');
  }

  protected get isWorthRepeating(): boolean {
    return !this.isOver;
  }

  override async refresh(): Promise<void> {
    if (!this.isOver) await super.refresh();
  }

  protected async read(): Promise<Course> {
    const { call } = this.host;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // The class is read second, so that it has the time zone and the homework that the launch has.
    const launch = await call('readLaunch', { timeZone });
    const [desk, details] = await Promise.all([
      call('readDesk', {}),
      launch.activity && call('readClass', { classId: launch.classId }),
    ]);
    return { launch, desk, details };
  }
}
