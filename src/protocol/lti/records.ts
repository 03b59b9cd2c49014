// What a server tells of a platform's course. A course is a class, and an activity is homework.
import type { GameToPlay } from '../classes/calls.js';
import type {
  HomeworkTask,
  HomeworkTerms,
  PupilAssignment,
  PupilWork,
  RoomDoor,
} from '../classes/records.js';
import type { PLATFORM_PROBLEMS } from './wording.js';

/** Why a call to a platform failed. `values` fill the blanks of its phrase. */
export interface PlatformProblem {
  why: keyof typeof PLATFORM_PROBLEMS;
  values?: Record<string, string | number>;
}

/** The platform decides when an activity can be opened, and it need not be due at all. */
export interface ActivityTerms extends Omit<HomeworkTerms, 'opens'> {
  /** Its grades go to the platform's gradebook. */
  isGraded: boolean;
}

/** An activity's own copy of a game, with what each attempt asks. */
export interface ActivityGame extends HomeworkTask {
  /** Its `bank` holds the questions. */
  game: GameToPlay;
  /** The text of each setting, by attribute name, from which the editor is filled again. */
  settings: Record<string, string>;
  /** Whatever else the editor needs, which the server does not read. */
  draft?: string;
}

/** The grade of one pupil who has finished an attempt. */
export interface Grade {
  pupilId: string;
  /** From 0 to 1. */
  score: number;
  /** It is `sent` only once the platform has accepted this very score. */
  state: 'waiting' | 'sent' | 'refused';
  /** Why it was refused, or why it is still waiting after a try. */
  problem?: PlatformProblem;
  sentAt?: number;
  /** A grade that is waiting is not tried before this. */
  nextTryAt?: number;
}

/** How the reading of a course's class list stands. */
export interface Roster {
  /** If the platform offers no list, pupils are added as they open an activity. */
  isOffered: boolean;
  isReading: boolean;
  /** When it was last read whole. */
  readAt?: number;
  /** Why the last reading failed. */
  problem?: PlatformProblem;
}

/** The game that an activity has been given. Its times and attempts are in the class's details. */
export interface ActivitySetUp extends Pick<ActivityGame, 'settings'> {
  assignmentId: string;
  isGraded: boolean;
  /** How many questions of a teacher's own it has. */
  questionCount: number;
  /** How many different questions those can ask. It is absent unless variables make that more. */
  variety?: number;
}

export interface TeacherActivity {
  /** The platform's name for it. */
  title: string;
  /** How many times it has been saved. */
  version: number;
  /** It is absent if the activity was added with no game picked. */
  setUp?: ActivitySetUp;
  /** In no order. An activity that is not graded has none. */
  grades: Grade[];
  roster: Roster;
  /** The class's live room, if it was opened from this activity. */
  live?: RoomDoor;
  /** The title of another activity of the course, whose live game is under way. */
  liveElsewhere?: string;
}

export interface TeacherLaunch {
  classId: string;
  className: string;
  timeZone: string;
  /** The teacher has joined their library at `/teach` to their account on the platform. */
  isLibraryLinked: boolean;
  /** It is absent while the platform is asking the teacher to pick a new activity. */
  activity?: TeacherActivity;
  now: number;
}

/** All that a pupil's page shows of the activity that they opened. */
export interface PupilActivity extends Pick<PupilWork, 'className' | 'name' | 'timeZone' | 'now'> {
  title: string;
  /** It is absent until the teacher has picked a game. */
  assignment?: PupilAssignment;
  /** It is there only while the teacher is playing this activity live. */
  live?: RoomDoor;
  /** It is absent until they have finished an attempt, and if the activity is not graded. */
  grade?: Pick<Grade, 'score' | 'state'>;
}
