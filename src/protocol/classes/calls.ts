// The calls by which pages use classes. They are grouped by who may make them.
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Opening } from '../messages.js';
import type { AnswerCalls } from './answers.js';
import type { Correction, CorrectionEffect } from './corrections.js';
import type {
  ClassDetails,
  Desk,
  HomeworkTask,
  HomeworkTerms,
  ListLayout,
  PupilWork,
  RoomDoor,
  SavedGame,
  SetSummary,
} from './records.js';
import type { ReportCalls } from './reports.js';

export type Nothing = Record<string, never>;

export type InClass<Input = unknown> = Input & { classId: string };

/** A game as a room takes it, with its questions. The server says who may enter. */
export type GameToPlay = Omit<Opening, 'token' | 'kind'>;

/** These need no token. */
export interface OpenCalls {
  /** `address` is where other devices can reach a server that the page knows only as `localhost`. */
  describeServer(input: Nothing): {
    needsPassphrase: boolean;
    address?: string;
    isDownload?: boolean;
  };
  findClass(input: InClass): { name: string; takesRequests: boolean };
  askToJoin(input: InClass<{ name: string }>): { code: string };
}

/** A token that the server does not know becomes a new teacher's. A page makes its tokens up. */
export interface NewcomerCalls {
  createClass(input: { name: string; timeZone: string; passphrase?: string }): InClass;
  acceptShare(input: { share: string }): InClass;
}

/**
 * A page makes up the id of what it saves, and names the `version` that it read, which is 0 for
 * something new. So one device cannot silently undo another's work.
 */
export interface TeacherCalls {
  readDesk(input: Nothing): Desk;
  /** The old link stops working, and so does all sharing of this teacher's own classes. */
  replaceLink(input: { token: string }): Nothing;
  /** `bank` is packed. `draft` is whatever else the editor needs, which the server does not read. */
  saveSet(
    input: Pick<SetSummary, 'id' | 'title' | 'version'> & { bank: string; draft?: string },
  ): SetSummary;
  readSet(input: { id: string }): SetSummary & { bank: string; draft?: string };
  /** It is refused while a game asks from the set. */
  deleteSet(input: { id: string }): Nothing;
  saveGame(input: Omit<SavedGame, 'savedAt'>): SavedGame;
  deleteGame(input: { id: string }): Nothing;
}

/** For a class's owner and their colleagues. */
export interface ClassCalls extends ReportCalls, AnswerCalls {
  readClass(input: InClass): ClassDetails;
  /** Homework stays due at the same moment in a new time zone. */
  changeClass(
    input: InClass<{ name?: string; timeZone?: string; takesRequests?: boolean }>,
  ): Nothing;
  /** For a colleague. */
  leaveClass(input: InClass): Nothing;
  /**
   * Someone who is in the class already, by an id or else by name, is not added again. A list of
   * names alone has no layout and no cells.
   */
  addPupils(input: InClass<{ list?: ListLayout; pupils: { name: string; cells: string[] }[] }>): {
    added: number;
    known: number;
  };
  changePupil(input: InClass<{ pupilId: string; name?: string; extraTime?: ExtraTime }>): Nothing;
  /** These two count, and touch, only those who are still waiting. A colleague may have been quicker. */
  approvePupils(input: InClass<{ pupilIds: string[] }>): { count: number };
  turnDownPupils(input: InClass<{ pupilIds: string[] }>): { count: number };
  resetCodes(input: InClass<{ pupilIds: string[] }>): Nothing;
  /**
   * The other's work goes to the one who is kept, whose name and code stand. But one who is still
   * waiting brings their code, as that is the one on the pupil's device.
   */
  mergePupils(input: InClass<{ keptId: string; otherId: string }>): Nothing;
  deletePupils(input: InClass<{ pupilIds: string[] }>): Nothing;
  /**
   * The homework keeps its own copy of the questions. `requestId` is made up by the page, so that
   * asking twice sets it once. A sprint asks no more `questions` than its set has.
   */
  setHomework(
    input: InClass<{ requestId: string; game: GameToPlay } & HomeworkTerms & HomeworkTask>,
  ): { assignmentId: string };
  changeHomework(input: InClass<{ assignmentId: string; title: string } & HomeworkTerms>): Nothing;
  /** It deletes the pupils' work on it too. */
  deleteAssignment(input: InClass<{ assignmentId: string }>): Nothing;
  /** It takes the place of the class's last live room, unless a game is under way there. */
  playLive(input: InClass<{ game: GameToPlay }>): RoomDoor;
  /** A trial changes nothing. A new key also goes into each of this teacher's sets that has the question. */
  correct(input: InClass<{ correction: Correction; isTrial?: boolean }>): CorrectionEffect;
  /** Gives a picture of a question that the class has answered, as a data address. */
  readPicture(input: InClass<{ name: string }>): { picture: string };
}

export interface OwnerCalls {
  /** `share` is the secret of a colleague's link. It takes the place of any earlier link. */
  shareClass(input: InClass<{ share: string }>): Nothing;
  /** Every colleague loses the class, and the link stops working. */
  stopSharing(input: InClass): Nothing;
  deleteClass(input: InClass): Nothing;
}

export interface PupilCalls {
  readWork(input: Nothing): PupilWork;
  /** Gives the room of their unfinished attempt, or else of a new one. */
  startAttempt(input: { assignmentId: string }): RoomDoor;
}

export type ClassesCalls = OpenCalls &
  NewcomerCalls &
  TeacherCalls &
  ClassCalls &
  OwnerCalls &
  PupilCalls;
