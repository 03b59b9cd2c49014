import { css, html, nothing } from 'lit';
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
  static override styles = css`
    .grade-counts {
      display: flex;
      flex-wrap: wrap;
      gap: 0.4em;
      margin-inline-end: auto;
    }
    .grade-table tbody :is(th, td) {
      vertical-align: baseline;
    }
    .grade-table tbody th {
      inline-size: 30%;
      overflow-wrap: anywhere;
    }
    .grade-table small {
      display: block;
      font-weight: 400;
    }
    .grade-table .score {
      inline-size: 1%;
      text-align: end;
      white-space: nowrap;
    }
    .grade-table .badge {
      margin-inline-end: 0.3em;
    }
    @container chalk (max-width: 479.9px) {
      .grade-table :is(th, td) {
        padding-inline: 0.4em;
      }
      .grade-table .hint {
        display: block;
      }
    }
  `;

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

  private describe({ state, problem, sentAt, nextTryAt }: Grade): string {
    const { details, t } = this;
    if (state === 'sent') return sentAt ? describeMoment(sentAt, details, t) : '';
    if (!problem) return '';
    const why = t(PLATFORM_PROBLEMS[problem.why], problem.values);
    if (state === 'refused') return `${why} ${t(GRADES.untilResent)}`;
    if (!nextTryAt || nextTryAt <= details.now) return `${why} ${t(GRADES.tryingNow)}`;
    return `${why} ${t(GRADES.nextTry, { when: describeMoment(nextTryAt, details, t) })}`;
  }

  private drawRow({ pupil, grade }: Row) {
    const { t } = this;
    const state = grade
      ? html`<span class="badge ${BADGES[grade.state]}">${t(GRADES.states[grade.state])}</span>
          <span class="hint ${grade.problem ? '' : 'soft'}">${this.describe(grade)}</span>`
      : html`<span class="soft hint">${t(GRADES.noGrade)}</span>`;
    return html`<tr>
      <th scope="row">
        <bdi>${pupil.name}</bdi>
        ${pupil.hasLeft ? html`<small class="soft">${t(IN_COURSE.left)}</small>` : null}
      </th>
      <td class="score">${grade && percentText(grade.score, t)}</td>
      <td>${state}</td>
    </tr>`;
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
