// The codes on a pupil's card. They use the signs of a room's code, so none spells a word.

/** It is on the class's link, which the whole class knows. */
export const CLASS_ID_LENGTH = 8;
/** Ten of 24 signs make more than 45 random bits. */
export const PUPIL_CODE_LENGTH = 10;

const PUPIL_TOKEN = /^pupil-(\w*)-(\w*)$/;

/** What a pupil's device shows the server, in each call and at the door of each room. */
export const pupilTokenOf = (classId: string, code: string) => `pupil-${classId}-${code}`;

export function readPupilToken(token: string): { classId: string; code: string } | undefined {
  const [found, classId = '', code = ''] = PUPIL_TOKEN.exec(token) ?? [];
  return found ? { classId, code } : undefined;
}

/** Writes a code in two halves, which is easier to copy. `tidyCode` reads it back. */
export const inHalves = (code: string) =>
  `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}`;

/**
 * The address of a class's page for pupils or, with a code, the one on a pupil's card. Both are
 * after the `#`, which reaches no server's log.
 */
export const pupilsLink = (server: URL, classId: string, code?: string) =>
  `${new URL('learn', server)}#${classId}${code ? `.${code}` : ''}`;

/** The address that opens all of a teacher's classes. */
export const teachersLink = (server: URL, token: string) =>
  `${new URL('teach', server)}#teacher=${token}`;

/** The address that gives a colleague one class. */
export const colleaguesLink = (server: URL, share: string) =>
  `${new URL('teach', server)}#share=${share}`;
