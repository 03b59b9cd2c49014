// What the tool tells a teacher or a pupil who has opened an activity.
import { until } from '../until.js';

export const activityOf = async (teacher) => (await teacher.call('readLaunch')).activity;

export const pupilsOf = async (teacher) => (await teacher.callClass('readClass')).pupils;

export const namesOf = async (teacher) => (await pupilsOf(teacher)).map(({ name }) => name);

export const assignmentOf = async (pupil) => (await pupil.call('readOwnActivity')).assignment;

export const ownGradeOf = async (pupil) => (await pupil.call('readOwnActivity')).grade;

/** Waits until a teacher is shown a grade of a pupil's that passes `holds`, and gives it. */
export function untilGrade(teacher, name, holds) {
  return until(async () => {
    const pupil = (await pupilsOf(teacher)).find((pupil) => pupil.name === name);
    const grade = (await activityOf(teacher)).grades.find(({ pupilId }) => pupilId === pupil?.id);
    return grade && holds(grade) && grade;
  }, `a grade of ${name} for which ${holds}`);
}

/** Waits until the class list is not being read, and gives how it stands. */
export function untilRosterRead(teacher) {
  return until(async () => {
    const { roster } = await activityOf(teacher);
    return !roster.isReading && roster;
  }, 'the class list');
}

export async function rereadRoster(teacher) {
  await untilRosterRead(teacher);
  await teacher.call('refreshRoster');
  return untilRosterRead(teacher);
}
