import { html, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { missesOf } from '../../protocol/classes/tallies.js';
import { icon } from '../../ui/icons.js';
import '../answers/index.js';
import { loadPart } from '../answers/load-part.js';
import { fetchPictures } from '../answers/pictures.js';
import { MARKS_CHANGED } from '../answers/reading-screen.js';
import type { ClassTab, Opened } from '../context.js';
import { saveProject } from '../library/save-project.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawEmptyReport } from './empty-report.js';
import { describeMadeGame, projectOf, titleForGame } from './new-game.js';
import { headingOf } from './parts.js';
import { drawProgressReport } from './progress-report.js';
import { drawQuestionReport } from './question-report.js';
import { ReportReader } from './report-reader.js';
import { detailOf, drawScopeField, scopeIn } from './scope.js';
import { reportStyles } from './styles.js';
import { drawSummary } from './summary.js';
import {
  FIRST_CHOICES,
  openerOf,
  type FileName,
  type ReportData,
  type ReportView,
} from './view.js';
import { REPORTS } from './wording.js';
import { drawWorkReport } from './work-report.js';

const BACK = 'report-back';
/** Unfinished work changes nothing else that the page reads, and shows within this time. */
const REREAD_MS = 60_000;

/** A template stands for its dealings, so that a game of these has new numbers. */
const missedIn = ({ report }: ReportData) =>
  report.questions.filter(missesOf).map(({ question, dealtFrom }) => dealtFrom ?? question);

/** A class's three reports, and the answers behind them. */
export class ReportsScreen extends ClassScreen {
  static override styles = reportStyles;

  @state() private choices = FIRST_CHOICES;
  @state() private opened?: Opened;
  /** The last game that was made, and its questions as JSON. */
  @state() private made?: { title: string; questions: string };

  private reader?: ReportReader;
  /** How the class stood when the report was last read. */
  private reportedClass?: string;
  private readonly running = new Running(this);
  private readonly exporting = new Set<FileName>();

  constructor() {
    super();
    this.addEventListener(MARKS_CHANGED, () => void this.reader!.read());
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    const { place } = this.context;
    const inClass = place.screen === 'class' ? place : undefined;
    const scope = scopeIn(inClass?.detail, this.details);
    this.follow(inClass?.opened);
    // The page reads the class every few seconds, and a year's report is too costly for that.
    const { pupils, assignments, now } = this.details;
    const classNow = JSON.stringify([pupils, assignments, Math.floor(now / REREAD_MS)]);
    const isStale =
      classNow !== this.reportedClass || (changed.has('details') && this.reader?.problem);
    this.reportedClass = classNow;
    if (!this.reader || detailOf(scope) !== detailOf(this.reader.scope))
      this.reader = new ReportReader(this, scope);
    else if (!isStale) return;
    void this.reader.read();
  }

  private goTo(tab: ClassTab, detail?: string) {
    this.context.go({ screen: 'class', classId: this.details.id, tab, detail });
  }

  /** The first of these that is on the screen gets the focus. */
  private async focusOn(...ids: string[]) {
    await this.updateComplete;
    const target = ids.map((id) => this.querySelector<HTMLElement>(`[id="${id}"]`)).find(Boolean);
    // A heading goes to the top, so that its report is in view too.
    if (target?.localName === 'h3') target.scrollIntoView();
    target?.focus();
  }

  /** Shows answers in place of the reports or, with none, the reports again. */
  private show(opened?: Opened) {
    const { place } = this.context;
    if (place.screen === 'class') this.context.go({ ...place, opened });
  }

  /** Answers are a place of their own, so the browser's Back and Forward also come through here. */
  private follow(opened: Opened | undefined) {
    const last = this.opened;
    if (JSON.stringify(opened) === JSON.stringify(last)) return;
    this.opened = opened;
    if (!this.hasUpdated) return;
    if (opened) void this.focusOn(BACK);
    // A question that has been corrected may no longer be among the most missed.
    else if (last)
      void this.focusOn(openerOf(last), headingOf('item' in last ? 'questions' : 'work'));
  }

  private async retry() {
    await this.reader!.read();
    if (!this.reader!.problem) await this.focusOn(this.opened ? BACK : 'report-scope');
  }

  private async exportFile(file: FileName, data: ReportData) {
    if (this.exporting.has(file)) return;
    this.exporting.add(file);
    const reader = this.reader!;
    const { messages } = this.context;
    await messages.reportErrors(async () => {
      const { downloadReport } = await loadPart(import('./download-report.js'));
      const name = await downloadReport(file, data, reader);
      messages.inform(this.t(REPORTS.exported, { name }));
    });
    this.exporting.delete(file);
  }

  private showMoreQuestions() {
    void this.context.messages.reportErrors(async () => {
      const [first] = await this.reader!.readMoreQuestions();
      if (first) await this.focusOn(openerOf(first));
    });
  }

  private titleOfGameMadeOf(data: ReportData): string | undefined {
    return this.made?.questions === JSON.stringify(missedIn(data)) ? this.made.title : undefined;
  }

  private makeGame(data: ReportData) {
    if (this.titleOfGameMadeOf(data)) return;
    const { context, details } = this;
    const questions = missedIn(data);
    const title = titleForGame(data, context.desk);
    void this.running.run(async () => {
      await fetchPictures(context, details.id, questions);
      await saveProject(context, projectOf(title, questions));
      this.made = { title, questions: JSON.stringify(questions) };
      return describeMadeGame(data, title, questions.length);
    });
  }

  private viewOf(data: ReportData): ReportView {
    return {
      ...data,
      choices: this.choices,
      madeGame: this.titleOfGameMadeOf(data),
      isMakingGame: this.running.isBusy,
      choose: (choices) => (this.choices = { ...this.choices, ...choices }),
      focusOn: (id) => void this.focusOn(id),
      open: (opened) => this.show(opened),
      exportFile: (file) => void this.exportFile(file, data),
      showMoreQuestions: () => this.showMoreQuestions(),
      makeGame: () => this.makeGame(data),
      goToLibrary: () => this.context.go({ screen: 'library' }),
    };
  }

  private drawReports({ report, scope }: ReportReader) {
    const { t, details } = this;
    if (!report) return null;
    const view = this.viewOf({ t, details, report, isInCourse: this.context.isInCourse });
    return (
      drawEmptyReport(view, scope, (tab) => this.goTo(tab)) ??
      html`${drawSummary(view)} ${drawWorkReport(view)} ${drawQuestionReport(view)}
      ${drawProgressReport(view)}`
    );
  }

  private drawOpened(opened: Opened) {
    const { t, context, details } = this;
    const answers =
      'item' in opened
        ? html`<chalk-question-answers
            .context=${context}
            .details=${details}
            .item=${opened.item}
          ></chalk-question-answers>`
        : html`<chalk-pupil-answers
            .context=${context}
            .details=${details}
            .pupilId=${opened.pupilId}
            .assignmentId=${opened.assignmentId}
          ></chalk-pupil-answers>`;
    return html`<div class="stack report-opened">
      <button id=${BACK} @click=${() => this.show()}>
        ${icon('arrow', 180)}${t(REPORTS.back)}
      </button>
      ${answers}
    </div>`;
  }

  private drawStatus({ report, problem }: ReportReader) {
    const news = report ? REPORTS.ready : REPORTS.loading;
    return html`<p role="status" class=${report || problem ? 'unseen' : 'soft'}>
      ${problem ? null : this.t(news)}
    </p>`;
  }

  private drawProblem({ problem, report }: ReportReader) {
    const { t } = this;
    if (!problem) return null;
    return html`<div class="caution spread report-problem" role="alert">
      <p>${t(problem.phrase)} ${report && t(REPORTS.stale)}</p>
      <button @click=${this.retry}>${t(REPORTS.retry)}</button>
    </div>`;
  }

  protected override render() {
    const { t, context, details, opened } = this;
    const reader = this.reader!;
    const narrow = (detail: string) => this.goTo('reports', detail || undefined);
    // The corrections would only say the same again.
    const isOutOfReach = reader.problem && !reader.report;
    const corrections = html`<chalk-corrections
      .context=${context}
      .details=${details}
    ></chalk-corrections>`;
    return html`${this.drawProblem(reader)} ${opened && this.drawOpened(opened)}
      <div class="stack report-all" ?hidden=${!!opened}>
        ${details.assignments.length ? drawScopeField(reader.scope, details, t, narrow) : null}
        ${this.drawStatus(reader)} ${this.drawReports(reader)} ${isOutOfReach ? null : corrections}
      </div>`;
  }
}
