// What a teacher has in hand.
import type { Remains } from '../banks/collector.js';
import type { Form } from '../banks/editing.js';
import type { OwnQuestions } from '../banks/packed.js';
import { GAMES } from '../games/index.js';
import type { Project } from '../packaging/project.js';

export interface Editing {
  form: Form;
  /** The id of the question that it replaces. */
  id?: string;
  /** The place of the skipped question that it mends. */
  mends?: string;
}

/** The small part, which changes with every key. */
export interface Work extends Omit<Project, 'own'> {
  destination: string;
  route: string;
  host: string;
  pasted: string;
  editing?: Editing;
}

export interface Skipped extends Remains {
  /** No two in a pile have the same. */
  where: string;
  reason: string;
  /** By which it is known when it is read again. */
  signature?: string;
}

export interface Origin {
  /** The question's signature as it was read, before any picture was copied in. */
  signature: string;
  /** Absent for pasted text. */
  file?: string;
}

/** The large part, which may hold megabytes of pictures. */
export interface Pile extends Required<OwnQuestions> {
  skipped: Skipped[];
  /** By id, for the questions that were read here. Those of a game that was opened again have none. */
  origins: Record<string, Origin>;
}

export const NEW_WORK: Work = {
  ...{ game: GAMES[0]!.tag, title: '', settings: {} },
  ...{ destination: '', route: '', host: '', pasted: '' },
};
export const EMPTY_PILE: Pile = {
  questions: [],
  pictures: {},
  skipped: [],
  edited: {},
  origins: {},
};
