import { html, nothing } from 'lit';
import { PLATFORM_PROBLEMS } from '../../protocol/lti/wording.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { drawExportButton } from '../export-button.js';
import '../pupils/pupil-list.js';
import { pupilsStyles } from '../pupils/styles.js';
import { CLASS_PUPILS } from '../pupils/wording.js';
import { Running } from '../running.js';
import '../settings/time-zone-form.js';
import { TEACH } from '../wording.js';
import { ActivityScreen } from './context.js';
import { ROSTER } from './wording.js';

/** A course's Pupils tab. The platform says who is in the class, so nobody is added here. */
class CoursePupilsScreen extends ActivityScreen {
  static override styles = pupilsStyles;

  readonly running = new Running(this);

  private refreshRoster() {
    if (this.activity.roster.isReading) return;
    void this.running.run(() => this.context.call('refreshRoster', {}), 'roster');
  }

  private drawRosterState() {
    const { activity, details, t } = this;
    const { isOffered, isReading, readAt, problem } = activity.roster;
    const drawNote = (note: string) => html`<p class="soft hint">${note}</p>`;
    if (!isOffered) return drawNote(t(ROSTER.notOffered));
    if (isReading) return drawNote(t(ROSTER.reading));
    const read = readAt && t(ROSTER.read, { when: describeMoment(readAt, details, t) });
    if (!problem) return drawNote(read || t(ROSTER.unread));
    const why = t(PLATFORM_PROBLEMS[problem.why], problem.values);
    return html`<p class="caution">${t(ROSTER.failed)} ${why} ${read}</p>`;
  }

  private drawClassList() {
    const { activity, context, details, t } = this;
    const { isOffered, isReading } = activity.roster;
    const count = details.pupils.filter(({ hasLeft }) => !hasLeft).length;
    const refresh = html`<button
      aria-disabled=${isReading ? 'true' : nothing}
      @click=${this.refreshRoster}
    >
      ${icon('again')}${t(ROSTER.refresh)}
    </button>`;
    const list = html`<chalk-pupil-list .context=${context} .details=${details}></chalk-pupil-list>
      <p class="soft hint">${t(ROSTER.names)}</p>`;
    return html`<section class="panel">
      <div class="spread">
        <h3 id="pupils-title" tabindex="-1">
          ${count ? t(TEACH.pupilCount, { count }) : t(CLASS_PUPILS.none)}
        </h3>
        ${isOffered ? refresh : null}
      </div>
      <div role="status">${this.drawRosterState()}</div>
      ${details.pupils.length ? list : null}
    </section>`;
  }

  protected override render() {
    const { context, details, t } = this;
    return html`<div class="pupils-screen">
      ${this.drawClassList()}
      <section class="panel">
        <h3><bdi>${details.name}</bdi></h3>
        <chalk-time-zone .context=${context} .details=${details}></chalk-time-zone>
        ${drawExportButton(this, t(ROSTER.export))}
      </section>
    </div>`;
  }
}

define('chalk-course-pupils', CoursePupilsScreen);
