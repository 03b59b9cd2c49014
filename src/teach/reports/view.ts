// What the reports are drawn from. Drawing fetches nothing, so a story can give it sample data.
import type { Translator } from '../../engine/translator.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import type { ClassReport } from '../../protocol/classes/reports.js';
import type { Opened } from '../context.js';

export type ReportName = 'work' | 'questions' | 'progress';

export type FileName = ReportName | 'grades';

/** The pupils' table has a column for each topic, or else for each week of one topic or of all. */
export type ProgressTable = { by: 'topic' } | { by: 'week'; topic?: string };

/** What a teacher has chosen to see. */
export interface Choices {
  assignmentCount: number;
  progressTable: ProgressTable;
}

/** A year of weekly homework fits, and a far larger table is still quick to draw. */
export const ASSIGNMENTS_AT_ONCE = 60;

export const FIRST_CHOICES: Choices = {
  assignmentCount: ASSIGNMENTS_AT_ONCE,
  progressTable: { by: 'topic' },
};

export interface ReportData {
  t: Translator;
  details: ClassDetails;
  report: ClassReport;
  /** The class is a platform's course, whose page has no library or homework to go to. */
  isInCourse?: boolean;
}

export interface ReportView extends ReportData {
  choices: Choices;
  /** The title of the game that has been made of the questions on show. */
  madeGame?: string;
  isMakingGame?: boolean;
  choose(choices: Partial<Choices>): void;
  /** Moves the focus, once the page has been drawn. */
  focusOn(id: string): void;
  open(opened: Opened): void;
  exportFile(name: FileName): void;
  showMoreQuestions(): void;
  makeGame(): void;
  goToLibrary(): void;
}

export const pupilsOf = ({ details }: ReportData) =>
  details.pupils.filter(({ isWaiting }) => !isWaiting);

/** The id of the button that opens some answers, to which the focus returns. */
export const openerOf = (opened: Opened) =>
  'item' in opened ? `open-${opened.item}` : `open-${opened.pupilId}-${opened.assignmentId}`;
