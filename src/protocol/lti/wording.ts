import { wording } from '../../engine/phrase.js';

/** Why a call to a platform failed. */
export const PLATFORM_PROBLEMS = wording('platformProblems', {
  unreachable: '{host} could not be reached.',
  slow: '{host} took too long to answer.',
  busy: '{host} is busy, and has asked for a pause.',
  broken: '{host} answered with an error of its own ({status}).',
  redirected: '{host} sent the request to another address, which this server does not follow.',
  tooLarge: 'The answer from {host} was too large.',
  unreadable: 'The answer from {host} could not be read.',
  unconfirmed: 'This server may not call {host} until its administrator has confirmed that host.',
  insecure: 'This server does not call {host}, as its address is not HTTPS.',
  noToken: 'The platform did not let this server sign in ({detail}). Tell its administrator.',
  newerGrade: 'The gradebook has a later change to this grade.',
  gone: 'The platform cannot find it ({detail}). It may have been deleted.',
  forbidden: 'The platform does not allow it ({detail}). Check Chalkplay’s settings there.',
  rejected: 'The platform refused it ({detail}).',
  notGradable: 'The platform refused it ({detail}). This person may not be a pupil of the course.',
  noColumn: 'The platform has given this activity no column in its gradebook.',
  tooManyPupils: 'The course has more than {max} pupils, which is the most that a class can have.',
});
