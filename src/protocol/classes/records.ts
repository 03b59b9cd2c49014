// What a server tells of a class. Every time is in milliseconds since 1970, unless it says otherwise.
import type { ExtraTime } from '../../engine/questions/timing.js';

export const CLASS_LIMITS = {
  /** For the name of a class or of a pupil. */
  name: 80,
  pupils: 500,
  waitingPupils: 100,
  assignments: 1000,
  attempts: 20,
  questions: 100,
  goal: 200,
  classesATeacher: 100,
  colleagues: 20,
  /** For a teacher's games, and again for their question sets. */
  saved: 300,
  savedMegabytes: 200,
  corrections: 2000,
};

/** A class that nobody has opened for this long is deleted. It is about thirteen months. */
export const DAYS_KEPT = 400;

export interface ClassSummary {
  id: string;
  name: string;
  /** If not, a colleague shares it with this teacher. */
  isOwner: boolean;
  pupilCount: number;
  waitingCount: number;
  /** When it will be deleted, unless it is opened before. */
  deletedAt: number;
}

/** The columns of a pasted list that say who a pupil is, as their gradebook named them. */
export interface ListLayout {
  columns: string[];
  /** The indexes, among `columns`, of those that hold ids. */
  idColumns: number[];
  platform?: 'brightspace' | 'canvas';
}

export interface ClassPupil {
  id: string;
  name: string;
  code: string;
  /** One for each column of the class's list. Someone who was not on that list has none. */
  cells: string[];
  extraTime: ExtraTime;
  /** They added themselves, and the teacher has yet to approve. */
  isWaiting: boolean;
  /** In a platform's course, this is the platform's id for them, and they have no code. */
  platformId?: string;
  /** The platform no longer lists them, so they owe no work. */
  hasLeft?: boolean;
  addedAt: number;
}

/** A date and time on the class's own clocks, such as `2030-01-31T16:00`. */
export type WallTime = string;

/** What a teacher can still change once homework is set. */
export interface HomeworkTerms {
  /** Without it, the homework opens as it is set. */
  opens?: WallTime;
  /** Only a platform's activity can be without it. */
  due?: WallTime;
  attempts: number;
  counts: 'best' | 'latest' | 'first';
  /** If so it is marked late, and if not it is refused. */
  takesLateWork: boolean;
}

/** What each attempt at homework asks. */
export interface HomeworkTask {
  /**
   * A sprint has a goal or a number of questions. A classic game with questions asks at least that
   * number, and one with no questions has neither.
   */
  goal?: number;
  questions?: number;
  hasReview: boolean;
}

/** Homework, or one game that the class played live. Each is a column of the reports. */
export interface Assignment {
  id: string;
  title: string;
  /** The game's tag. */
  game: string;
  /** When it opens or, for a live game, when it began. */
  opensAt: number;
  /** A live game has none, and a platform's activity need not. */
  dueAt?: number;
  /** A live game has none. */
  homework?: HomeworkTerms & HomeworkTask & { opens: WallTime };
}

/** When an assignment is over. Homework with no due time never is. */
export const endOf = ({ opensAt, dueAt, homework }: Assignment) =>
  dueAt ?? (homework ? Infinity : opensAt);

/** Whether an assignment was over before a pupil came, so that they do not owe it. */
export const isBeforeTheirTime = (assignment: Assignment, addedAt: number) =>
  endOf(assignment) < addedAt;

/** One playing of an assignment by one pupil. */
export interface Attempt {
  id: string;
  /** From 0 to 1. It is null while the game has nothing to score. */
  score: number | null;
  right: number;
  asked: number;
  /** The time between their moves, in which a long silence counts as two minutes. */
  workedMs: number;
  startedAt: number;
  /** When they last moved. */
  playedAt: number;
  isFinished: boolean;
  isLate: boolean;
  /** It is a platform's activity that was played live, which uses up none of their attempts. */
  isLive?: boolean;
}

/** The attempts that a pupil began for themselves. Only these are limited, and can be resumed. */
export const ownAmong = (attempts: Attempt[]) => attempts.filter(({ isLive }) => !isLive);

/** How to get into a room of the class's. The token is the teacher's or the pupil's own. */
export interface RoomDoor {
  code: string;
  game: string;
  /** The language that its questions are in. */
  lang: string;
}

export interface ClassDetails extends Omit<ClassSummary, 'pupilCount' | 'waitingCount'> {
  /** Such as `Europe/Madrid`. */
  timeZone: string;
  /** Whoever has the class's link may ask to be added. */
  takesRequests: boolean;
  /** A colleague's link has been made, and still works. */
  isShared: boolean;
  colleagueCount: number;
  list?: ListLayout;
  /** In the order of their names. */
  pupils: ClassPupil[];
  /** The earliest to open comes first. `finishedCount` is how many pupils have finished it. */
  assignments: (Assignment & { finishedCount: number })[];
  /** The class has at most one live room. */
  live?: RoomDoor;
  /** The server's time, as a device's clock may be wrong. */
  now: number;
}

export interface SetSummary {
  id: string;
  title: string;
  questionCount: number;
  /** How many different questions it can ask, as one with variables makes many. */
  variety: number;
  /** How many times it has been saved. */
  version: number;
  savedAt: number;
}

export interface SavedGame {
  id: string;
  title: string;
  game: string;
  /** The text of each setting, by attribute name. */
  settings: Record<string, string>;
  /** The question set that it asks from. */
  setId?: string;
  version: number;
  savedAt: number;
}

/** All that is one teacher's. In each list of saved things, the latest comes first. */
export interface Desk {
  classes: ClassSummary[];
  games: SavedGame[];
  sets: SetSummary[];
  /** It tells one teacher from another where the token cannot, as each launch has a new one. */
  owner?: string;
  now: number;
}

export interface PupilAssignment extends Assignment {
  /** The earliest comes first. */
  attempts: Attempt[];
  /** The id of the attempt that counts. */
  counting?: string;
  /** What pressing it would do. It is absent if nothing more can be done. */
  next?: 'start' | 'resume';
}

/** All that a pupil's page shows. */
export interface PupilWork {
  className: string;
  name: string;
  timeZone: string;
  /** While they wait to be approved, they have no assignments and no live room. */
  isWaiting: boolean;
  /** Their homework that has opened, and the live games that they played, with the earliest first. */
  assignments: PupilAssignment[];
  live?: RoomDoor;
  now: number;
}
