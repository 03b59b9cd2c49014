import * as v from 'valibot';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import type { Roster } from '../../../protocol/lti/records.js';
import { HOUR_MS } from '../../classes/calendar.js';
import type { Classes } from '../../classes/classes.js';
import type { Queries } from '../../store/database.js';
import { fullNameOf, ifUsable, PERSON, platformId, shortened } from '../fields.js';
import type { Jobs } from '../jobs.js';
import { translatorFor } from '../language.js';
import { roleAmong } from '../launch/roles.js';
import { SCOPES } from '../names.js';
import { asFailure, PlatformFailure, problemIn } from '../platform/failure.js';
import { platformWithId } from '../platform/platforms.js';
import { jsonIn, unreadable } from '../platform/request.js';
import type { PlatformServices } from '../platform/services.js';
import { updateCourse, type Course } from './courses.js';
import { Members, type Listed } from './members.js';

const ACCEPT = 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json';

/** If the process that is reading a list dies, another takes it up after this long. */
const HELD_MS = 120_000;
/** A reading that fails for a reason that may pass is tried again this often, for an hour. */
const RETRY_MS = 30_000;

const PAGE = v.object({
  context: ifUsable(v.object({ id: platformId })),
  members: v.array(
    v.object({
      user_id: platformId,
      roles: v.array(v.string()),
      status: ifUsable(v.string()),
      ...PERSON,
    }),
  ),
});

export const rosterOf = (course: Course): Roster => ({
  isOffered: !!course.roster_url,
  isReading: course.roster_due_at !== null && !course.roster_problem,
  readAt: course.roster_read_at ?? undefined,
  problem: problemIn(course.roster_problem),
});

/** `which` is a class's id, or else a platform's, for its courses whose last reading failed. */
export async function askForRoster(
  queries: Queries,
  which: { class: string } | { platform: string },
) {
  const now = Date.now();
  await queries
    .updateTable('lti_courses')
    .set({ roster_asked_at: now, roster_due_at: now, roster_problem: null })
    .where(({ and }) => and(which))
    .where('roster_url', 'is not', null)
    .$if('platform' in which, (query) => query.where('roster_problem', 'is not', null))
    .execute();
}

/** Reads courses' class lists, by Names and Role Provisioning. */
export class RosterReader {
  constructor(
    private readonly classes: Classes,
    private readonly services: PlatformServices,
    private readonly jobs: Jobs,
  ) {}

  async startDue(): Promise<void> {
    const courses = this.classes.queries.selectFrom('lti_courses').selectAll();
    for (const course of await courses.where('roster_due_at', '<=', Date.now()).execute())
      this.jobs.start(`roster ${course.class}`, () => this.read(course));
  }

  /** Says whether the reading was still due at `from`. If not, someone else has moved it. */
  private async move(classId: string, from: number | null, to: number | null): Promise<boolean> {
    const { numUpdatedRows } = await this.classes.queries
      .updateTable('lti_courses')
      .set({ roster_due_at: to })
      .where('class', '=', classId)
      .where('roster_due_at', '=', from)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  private async read(course: Course): Promise<void> {
    const startedAt = Date.now();
    const heldUntil = startedAt + HELD_MS;
    if (!(await this.move(course.class, course.roster_due_at, heldUntil))) return;
    let nextAt = null;
    try {
      await this.store(course, await this.fetchPupils(course), startedAt);
    } catch (error) {
      const { problem, mayPass, answer } = asFailure(error);
      const changes = { roster_problem: JSON.stringify(problem) };
      await updateCourse(this.classes.queries, course.class, changes);
      if (mayPass && startedAt - course.roster_asked_at < HOUR_MS)
        nextAt = Date.now() + (answer?.retryAfterMs ?? RETRY_MS);
    }
    await this.move(course.class, heldUntil, nextAt);
  }

  /** Reads every page before anything is stored, as half a list would dismiss the other half. */
  private async fetchPupils(course: Course): Promise<Map<string, Listed>> {
    const platform = (await platformWithId(this.classes.queries, course.platform))!;
    const first = { url: course.roster_url!, headers: { accept: ACCEPT } };
    const pupils = new Map<string, Listed>();
    for await (const answer of this.services.pagesOf(platform, SCOPES.roster, first)) {
      const { context, members } = jsonIn(answer, PAGE);
      if (context && context.id !== course.context_id) throw unreadable(answer);
      for (const { user_id: id, roles, status = 'Active', ...person } of members)
        if (status === 'Active' && roleAmong(roles) === 'pupil')
          pupils.set(id, { id, name: shortened(fullNameOf(person), CLASS_LIMITS.name) });
      if (pupils.size > CLASS_LIMITS.pupils)
        throw new PlatformFailure('tooManyPupils', { max: CLASS_LIMITS.pupils });
    }
    return pupils;
  }

  private store(course: Course, pupils: Map<string, Listed>, startedAt: number): Promise<void> {
    const t = translatorFor(course.locale ?? undefined);
    return this.classes.holding('classes', course.class, async (transaction) => {
      const members = await Members.of(transaction, course.class);
      // Someone who launched during the reading may have been enrolled since their page was read.
      for (const member of members.present)
        if (!pupils.has(member.user_id) && (member.launched_at ?? 0) < startedAt)
          await members.dismiss(member);
      await members.enrolList([...pupils.values()], t);
      const changes = { roster_read_at: Date.now(), roster_problem: null };
      await updateCourse(transaction, course.class, changes);
    });
  }
}
