// The second half of a launch: the course, the activity and the person are found or made.
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import type { Launch } from '../../../protocol/lti/launch.js';
import type { Classes } from '../../classes/classes.js';
import { refuse } from '../../refusal.js';
import type { Queries } from '../../store/database.js';
import { enrolAccount } from '../course/accounts.js';
import { activityIdOf, activityWithId } from '../course/activities.js';
import { enrolCourse, updateCourse, type Course } from '../course/courses.js';
import { followLink, hasNewOffer } from '../course/links.js';
import { Members, noteTeacher } from '../course/members.js';
import { contentFor } from '../course/offers.js';
import { askForRoster } from '../course/roster-reader.js';
import { retryGrades } from '../grades/outbox.js';
import { translatorFor } from '../language.js';
import { PageRefusal } from '../page-refusal.js';
import { openSession } from '../sessions.js';
import { LAUNCH } from '../wording.js';
import type { LaunchMessage } from './message.js';

/** A teacher's launch has the class list read again, but no more often than this. */
const ROSTER_FRESH_MS = 60_000;

function checkRole({ person: { role }, picking }: LaunchMessage): void {
  if (picking && role === 'pupil') throw new PageRefusal(403, LAUNCH.notTeacher);
  if (!role || (!picking && role === 'designer')) throw new PageRefusal(403, LAUNCH.noRole);
}

async function followCourse(transaction: Queries, known: Course, message: LaunchMessage) {
  const { title, rosterUrl = known.roster_url } = message.course;
  const { role, locale = known.locale } = message.person;
  await transaction
    .updateTable('classes')
    .set({ name: title || undefined, used_at: Date.now() })
    .where('id', '=', known.class)
    .execute();
  await updateCourse(transaction, known.class, { roster_url: rosterUrl });
  if (role === 'pupil') return;
  await updateCourse(transaction, known.class, { locale });
  await noteTeacher(transaction, known.class, message.person.id);
  const isFresh = Date.now() - known.roster_asked_at < ROSTER_FRESH_MS;
  if (!isFresh) await askForRoster(transaction, { class: known.class });
}

async function admitPupil(transaction: Queries, course: Course, { person }: LaunchMessage) {
  const members = await Members.of(transaction, course.class);
  const others = members.present.filter((member) => member.user_id !== person.id);
  if (others.length >= CLASS_LIMITS.pupils) refuse('manyPupils', { max: CLASS_LIMITS.pupils });
  const pupil = await members.enrol(person, translatorFor(course.locale ?? person.locale));
  await members.update(pupil, { launched_at: Date.now() });
  // Whatever made the platform refuse a grade of theirs may have been mended since.
  await retryGrades(transaction, { pupil, state: 'refused' });
  return pupil;
}

/** It is read before the class is held, as a large set of questions takes a while to correct. */
async function newContentFor(classes: Classes, course: Course, { link }: LaunchMessage) {
  if (!link) return undefined;
  const activity = await activityWithId(classes.queries, activityIdOf(course.class, link.id));
  return hasNewOffer(link, activity) ? contentFor(classes, course, link) : undefined;
}

export async function admit(
  classes: Classes,
  platformId: string,
  message: LaunchMessage,
): Promise<Launch> {
  checkRole(message);
  const { queries, options } = classes;
  const { person, link, picking } = message;
  const isPupil = person.role === 'pupil';
  const course = await enrolCourse(queries, platformId, message.course, options.limits);
  const account = isPupil ? null : await enrolAccount(queries, platformId, person.id);
  const content = await newContentFor(classes, course, message);
  const enter = async (transaction: Queries) => {
    await followCourse(transaction, course, message);
    return openSession(transaction, {
      class: course.class,
      account,
      pupil: isPupil ? await admitPupil(transaction, course, message) : null,
      activity: link ? await followLink(transaction, course.class, link, content) : null,
      picking: picking ? JSON.stringify(picking) : null,
    });
  };
  // A new game brings new rules for grades, so no attempt may finish while it is being set.
  const launch = await (content
    ? classes.change(course.class, enter)
    : classes.holding('classes', course.class, enter));
  return { ...launch, lang: person.locale, isPicking: !!picking };
}
