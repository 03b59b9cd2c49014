import { html, nothing } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import { percentText } from '../../i18n/formats.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import type { Grade } from '../../protocol/lti/records.js';
import { PLATFORM_PROBLEMS } from '../../protocol/lti/wording.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { REPORTS } from '../reports/wording.js';
import { Running } from '../running.js';
import { ActivityScreen } from './context.js';
import { gradesStyles } from './grades-styles.js';
import { GRADES, IN_COURSE } from './wording.js';

/** The most pressing comes first. */
const STATES: Grade['state'][] = ['refused', 'waiting', 'sent'];
const BADGES = { refused: 'bad', waiting: 'notable', sent: 'good' };

interface Row {
  pupil: ClassPupil;
  grade?: Grade;
}

const rankOf = ({ grade }: Row) => (grade ? STATES.indexOf(grade.state) : STATES.length);

/** An activity's Grades tab, which says what has reached the platform's gradebook. */
class GradesScreen extends ActivityScreen {
  static override styles = gradesStyles;

  private readonly running = new Running(this);

  private get hasUnsent(): boolean {
    return this.activity.grades.some(({ state }) => state !== 'sent');
  }

  /** Within each state, the pupils stay in the order of their names. */
  private get rows(): Row[] {
    const grades = new Map(this.activity.grades.map((grade) => [grade.pupilId, grade]));
    return this.details.pupils
      .map((pupil) => ({ pupil, grade: grades.get(pupil.id) }))
      .filter(({ pupil, grade }) => grade || !pupil.hasLeft)
      .sort((a, b) => rankOf(a) - rankOf(b));
  }

  private resend() {
    if (!this.hasUnsent) return;
    void this.running.run(async () => {
      await this.context.call('resendGrades', {});
      return this.t(GRADES.resending);
    });
  }

  private describeNextTry({ state, nextTryAt = 0 }: Grade): string {
    const { details, t } = this;
    if (state === 'refused') return t(GRADES.untilResent);
    if (nextTryAt <= details.now) return t(GRADES.tryingSoon);
    return t(GRADES.nextTry, { when: describeMoment(nextTryAt, details, t) });
  }

  /** The reason has a row of its own, as a phone has no room for it in a column. */
  private drawWhy(grade: Grade) {
    if (!grade.problem) return null;
    const why = this.t(PLATFORM_PROBLEMS[grade.problem.why], grade.problem.values);
    return html`<tr class="why">
      <td colspan="3" class="hint">${why} ${this.describeNextTry(grade)}</td>
    </tr>`;
  }

  private drawState({ state, sentAt }: Grade) {
    const { details, t } = this;
    return html`<span class="badge ${BADGES[state]}">${t(GRADES.states[state])}</span>
      <span class="soft hint">${sentAt && describeMoment(sentAt, details, t)}</span>`;
  }

  private drawRow({ pupil, grade }: Row) {
    const { t } = this;
    const noGrade = html`<span class="soft hint">${t(GRADES.noGrade)}</span>`;
    return html`<tr>
        <th scope="row">
          <bdi>${pupil.name}</bdi>
          ${pupil.hasLeft ? html`<small class="soft">${t(IN_COURSE.left)}</small>` : null}
        </th>
        <td class="score">${grade && percentText(grade.score, t)}</td>
        <td>${grade ? this.drawState(grade) : noGrade}</td>
      </tr>
      ${grade && this.drawWhy(grade)}`;
  }

  private drawCount(state: Grade['state']) {
    const count = this.activity.grades.filter((grade) => grade.state === state).length;
    if (!count) return null;
    return html`<span class="badge ${BADGES[state]}">
      ${this.t(GRADES.counts[state], { count })}
    </span>`;
  }

  private drawEmpty(title: Phrase, note: Phrase) {
    return html`<div class="empty-state">
      <h3>${this.t(title)}</h3>
      <p>${this.t(note)}</p>
    </div>`;
  }

  protected override render() {
    const { activity, t } = this;
    if (!activity.setUp?.isGraded) return this.drawEmpty(GRADES.ungraded, GRADES.ungradedNote);
    if (!activity.grades.length) return this.drawEmpty(GRADES.none, GRADES.noneNote);
    // The button stays when all is sent, so that it does not take the focus away with it.
    return html`<div class="stack">
      <div class="spread">
        <h3 id="grades-title">${t(GRADES.title)}</h3>
        <p class="grade-counts" role="status">${STATES.map((state) => this.drawCount(state))}</p>
        <button
          aria-disabled=${this.running.isBusy || !this.hasUnsent ? 'true' : nothing}
          @click=${this.resend}
        >
          ${icon('again')}${t(GRADES.resend)}
        </button>
      </div>
      <div
        class="table-scroller grade-table"
        tabindex="0"
        role="region"
        aria-labelledby="grades-title"
      >
        <table aria-labelledby="grades-title">
          <thead>
            <tr>
              <th scope="col">${t(REPORTS.pupil)}</th>
              <th scope="col" class="score">${t(GRADES.grade)}</th>
              <th scope="col">${t(GRADES.state)}</th>
            </tr>
          </thead>
          <tbody>
            ${this.rows.map((row) => this.drawRow(row))}
          </tbody>
        </table>
      </div>
      <p class="soft hint">${t(GRADES.about)}</p>
    </div>`;
  }
}

define('chalk-grades', GradesScreen);
