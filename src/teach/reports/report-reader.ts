import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import {
  REPORT_LIMITS,
  type ClassReport,
  type ItemTally,
  type QuestionReport,
  type ReportScope,
} from '../../protocol/classes/reports.js';
import { fetchPictures } from '../answers/pictures.js';
import type { TeachContext } from '../context.js';
import { mergeTopics } from './merge-topics.js';

interface Host {
  t: Translator;
  context: Pick<TeachContext, 'call'>;
  details: { id: string };
  requestUpdate(): void;
}

/** Fetches the report of one scope, and keeps the last that was read. */
export class ReportReader {
  report?: ClassReport;
  /** Why the latest reading failed. */
  problem?: GameError;

  /** How many questions the teacher has asked to see, if that is more than come with a report. */
  private questionCount = 0;
  private readings = 0;

  constructor(
    private readonly host: Host,
    readonly scope: ReportScope,
  ) {}

  /** Readings may overlap, and then only the latest counts. */
  async read(): Promise<void> {
    const reading = ++this.readings;
    try {
      const report = await this.fetchReport();
      if (reading !== this.readings) return;
      this.report = report;
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (reading === this.readings) this.problem = error;
    }
    this.host.requestUpdate();
  }

  /** Adds the next questions to the report, and gives them. Throws a `GameError` if it cannot. */
  async readMoreQuestions(): Promise<QuestionReport[]> {
    const before = this.report!;
    this.questionCount = before.questions.length + REPORT_LIMITS.questions;
    const report = await this.withQuestions(before);
    if (this.report === before) this.report = report;
    else await this.read();
    this.host.requestUpdate();
    return this.report!.questions.slice(before.questions.length);
  }

  async questionsOf(tallies: ItemTally[]): Promise<QuestionReport[]> {
    const { context, details } = this.host;
    const questions: QuestionReport[] = [];
    for (let from = 0; from < tallies.length; from += REPORT_LIMITS.questionsACall) {
      const items = tallies
        .slice(from, from + REPORT_LIMITS.questionsACall)
        .map(({ item }) => item);
      const input = { classId: details.id, ...this.scope, items };
      questions.push(...(await context.call('readQuestionReports', input)).questions);
    }
    return questions;
  }

  private async fetchReport(): Promise<ClassReport> {
    const { context, details } = this.host;
    const report = await context.call('readReport', { classId: details.id, ...this.scope });
    return this.withQuestions({ ...report, progress: mergeTopics(report.progress, this.host.t) });
  }

  /** Adds as many questions as the teacher has asked to see, and fetches their pictures. */
  private async withQuestions(report: ClassReport): Promise<ClassReport> {
    const more = report.items.slice(report.questions.length, this.questionCount);
    const questions = [...report.questions, ...(await this.questionsOf(more))];
    await fetchPictures(this.host.context, this.host.details.id, questions);
    return { ...report, questions };
  }
}
