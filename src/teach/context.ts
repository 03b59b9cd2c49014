import type { FocusMover } from '../authoring/focus-mover.js';
import type { Messages } from '../authoring/messages.js';
import type { Project } from '../packaging/project.js';
import type { Calls, InputOf, OutputOf } from '../protocol/calls.js';
import type { Desk } from '../protocol/classes/records.js';
import type { ComputerStatus } from '../protocol/computer.js';

export type ClassTab = 'homework' | 'live' | 'reports' | 'pupils' | 'settings';

/** The answers that are shown in place of the reports: a question's, or one pupil's. */
export type Opened = { item: string } | { pupilId: string; assignmentId: string };

/** Which screen is showing. It holds no secret, and a reload or Back returns to it. */
export type Place =
  | { screen: 'classes' }
  | { screen: 'library' }
  /** The topics, each of which opens a quick game. */
  | { screen: 'play' }
  /** A quick game's dashboard. `isPlanning` opens it on the form, and is not put in the address. */
  | { screen: 'game'; isPlanning?: boolean }
  /** `detail` is the tab's own, such as the assignment that a report is narrowed to. */
  | { screen: 'class'; classId: string; tab: ClassTab; detail?: string; opened?: Opened };

/** What each of the teacher's screens is given. */
export interface TeachContext {
  /** The teacher's secret, which also opens their classes' live rooms. */
  readonly token: string;
  readonly desk: Desk;
  readonly place: Place;
  /** Where pupils' devices find the server. */
  readonly outside: URL;
  readonly messages: Messages;
  readonly focusMover: FocusMover;
  /** The page is a platform's, and has no library, homework or cards to go to. */
  readonly isInCourse?: boolean;
  /** It has a `status` only in a browser that the download has opened. */
  readonly computer?: { readonly status?: ComputerStatus; noteCardsPrinted(): void };
  /** A game that the library's editor is to open with. The library takes it away. */
  newGame?: Project;
  /** Throws a `GameError`, which `messages.reportErrors` can show. */
  call<Name extends keyof Calls>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  /** Reads the desk and the open class again, and draws them. The page shows any failure itself. */
  refresh(): Promise<void>;
  go(place: Place): void;
}
