// What a question's id says of where it came from.

/** The id of every question that came from a teacher's file or the editor starts with this. */
export const TEACHERS_PREFIX = 'q-';

/** A topic cannot tell, as a teacher's may have a built-in one's name. */
export const isTeachers = ({ id }: { id: string }) => id.startsWith(TEACHERS_PREFIX);

/** Each dealing of a template has an id of its own, which starts with the template's. */
export const dealtId = (templateId: string, dealing: string) => `${templateId}~${dealing}`;

export const isDealt = ({ id }: { id: string }) => id.includes('~');

/** The id under which a bank holds a question: its template's, if it was dealt from one. */
export const idInBank = ({ id }: { id: string }) => id.split('~')[0]!;

/** The library is in the teachers' format, so its answers are marked as theirs are. */
export const hasOwnMarking = (question: { id: string }) =>
  isTeachers(question) || isDealt(question) || 'template' in question;
