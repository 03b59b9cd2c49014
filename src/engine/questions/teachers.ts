/** The id of every question that came from a teacher's file or the editor starts with this. */
export const TEACHERS_PREFIX = 'q-';

/** A topic cannot tell, as a teacher's may have a built-in one's name. */
export const isTeachers = ({ id }: { id: string }) => id.startsWith(TEACHERS_PREFIX);
