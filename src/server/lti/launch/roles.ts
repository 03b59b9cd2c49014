// What a platform's roles allow. A role in the institution says nothing of this course: a teacher
// of one course may be a pupil of another.

const VOCABULARY = 'http://purl.imsglobal.org/vocab/lis/v2/';

const ADMINISTRATORS = ['system/person#Administrator', 'institution/person#Administrator'].map(
  (role) => VOCABULARY + role,
);

/** A `designer` can add an activity, but sees no pupil's work. */
export type Role = 'pupil' | 'teacher' | 'designer';

/** Gives the principal role of a course role or sub-role. The bare names of LTI 1.1 are allowed too. */
function principalOf(role: string): string | undefined {
  if (!role.startsWith(VOCABULARY)) return /^\w+$/.test(role) ? role : undefined;
  return /^membership[#/](\w+)/.exec(role.slice(VOCABULARY.length))?.[1];
}

/** Someone who is a learner is a pupil, whatever else they are. */
export function roleAmong(roles: string[]): Role | undefined {
  const inCourse = new Set(roles.map(principalOf));
  if (inCourse.has('Learner')) return 'pupil';
  if (inCourse.has('Instructor') || inCourse.has('TeachingAssistant')) return 'teacher';
  const isAdministrator =
    inCourse.has('Administrator') || roles.some((role) => ADMINISTRATORS.includes(role));
  return isAdministrator || inCourse.has('ContentDeveloper') ? 'designer' : undefined;
}
