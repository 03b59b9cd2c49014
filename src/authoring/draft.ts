// A draft is a game that a teacher is making. It has two parts, a design and a question set, and
// both are stored in the browser as they are, so their property names must not change.
import type { Remains, Remark } from '../banks/collector.js';
import type { TableSample } from '../banks/column-choice.js';
import type { Form } from '../banks/editing.js';
import type { OwnQuestions } from '../banks/packed.js';
import type { Bank } from '../engine/questions/question.js';
import { GAMES } from '../games/index.js';
import type { Project } from '../packaging/project.js';
import { PRESETS } from './preset-settings.js';

export type BankQuestion = Bank[number];

/** The question that is open in the editor. */
export interface Editing {
  form: Form;
  /** The id of the question that it replaces. */
  id?: string;
  /** The `where` of the skipped question that it mends. */
  mends?: string;
}

/** How the finished game reaches pupils. Only the builder uses this. */
export interface Sharing {
  /** The platform, such as `moodle`. */
  destination: string;
  /** The kind of file, or of text to paste, such as `scorm12`. */
  route: string;
  /** The address of the folder that holds Chalkplay's files. */
  host: string;
}

/** Something on a server, as it was when it was read. What has yet to be saved has version 0. */
export interface Versioned {
  id: string;
  version: number;
}

/** The saved set that a game's questions are from. */
export interface SourceSet extends Versioned {
  title: string;
  /** A fingerprint of its questions, which tells whether the draft's have changed since. */
  check: string;
  /** The game's questions are to be saved as a new set, and this one left alone. */
  isToBeCopied?: boolean;
}

/** What a draft is on a server. Only a teacher's library uses this. */
export interface Filing {
  /** The game or the question set that saving replaces. */
  savedAs?: Versioned & { kind: 'game' | 'set' };
  fromSet?: SourceSet;
}

/** The small part of a draft, which changes with every key that is pressed. */
export interface Design extends Omit<Project, 'own'>, Sharing, Filing {
  /** The text in the paste box, which has yet to be read as questions. */
  pasted: string;
  editing?: Editing;
}

/** What could be read of a question that is too faulty to play. */
export interface Skipped extends Remains {
  /** Its file and row, for the teacher. No two in a question set have the same. */
  where: string;
  reason: string;
  /** Identifies it when the same file is read again. */
  signature?: string;
  importId?: string;
}

/** What a reader was unsure of, in a question or in a whole file. */
export interface Doubts {
  /** Those that the teacher has yet to look at. It is absent if there are none. */
  warnings?: Remark[];
  /** Identifies those that the teacher has said are fine, so that they are not raised again. */
  accepted?: string[];
}

/** One file or paste that was read. */
export interface Import extends Doubts {
  id: string;
  /** Pasted text has no name. */
  name?: string;
  format: string;
  questionCount: number;
  table?: TableSample;
  hasChosenColumns: boolean;
}

/** Where a question was imported from. */
export interface Origin extends Doubts {
  /** The question's signature as it was read, before any picture was copied in. */
  signature: string;
  /** Pasted text has no file. */
  file?: string;
  /** The import that first brought it. */
  importId?: string;
}

/** The large part of a draft, which may hold megabytes of pictures. */
export interface QuestionSet extends Required<OwnQuestions> {
  skipped: Skipped[];
  /** By question id. Questions that were typed here, or that came in a reopened game, have none. */
  origins: Record<string, Origin>;
  /** The latest comes first. A stored draft may lack this list. */
  imports: Import[];
}

export interface Draft {
  design: Design;
  questionSet: QuestionSet;
}

export const NEW_DESIGN: Design = {
  game: GAMES[0]!.tag,
  title: '',
  settings: PRESETS.practice,
  destination: '',
  route: '',
  host: '',
  pasted: '',
};

/** These are about a draft's present questions, and so go when the draft is started afresh. */
export const WITHOUT_QUESTIONS: Partial<Design> = { editing: undefined, fromSet: undefined };

export const EMPTY_QUESTION_SET: QuestionSet = {
  questions: [],
  pictures: {},
  skipped: [],
  edited: {},
  origins: {},
  imports: [],
};
