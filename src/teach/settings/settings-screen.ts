import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Phrase } from '../../engine/phrase.js';
import { unpredictableText } from '../../engine/random.js';
import { colleaguesLink } from '../../protocol/classes/codes.js';
import { DAYS_KEPT } from '../../protocol/classes/records.js';
import { describeDay } from '../../runtime/classes/times.js';
import { drawConfirmButton } from '../confirm-button.js';
import { drawExportButton } from '../export-button.js';
import { drawNameForm } from '../name-form.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawSecretLink } from '../secret-link.js';
import { TEACH } from '../wording.js';
import './time-zone-form.js';
import { CLASS_SETTINGS } from './wording.js';

const { sharing: SHARING, data: DATA } = CLASS_SETTINGS;

/** A class's Settings tab. */
export class SettingsScreen extends ClassScreen {
  static override styles = css`
    chalk-settings .panels {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(21em, 40%)), 1fr));
    }
    chalk-settings .panel > p {
      max-inline-size: 46em;
    }
  `;

  readonly running = new Running(this);

  /** The name that has been typed, but not yet saved. */
  @state() private typedName?: string;
  /** The secret of the colleague's link that was just made. The server cannot give it again. */
  @state() private share?: string;

  private async rename(name: string) {
    const { context, details, typedName, t } = this;
    const isSaved = await this.running.run(async () => {
      await context.call('changeClass', { classId: details.id, name });
      return t(CLASS_SETTINGS.renamed);
    }, 'rename');
    if (isSaved && this.typedName === typedName) this.typedName = undefined;
  }

  private async makeLink() {
    const { context, details, t } = this;
    const isMade = await this.running.run(async () => {
      const share = unpredictableText();
      this.share = undefined;
      await context.call('shareClass', { classId: details.id, share });
      this.share = share;
      return t(SHARING.made);
    }, 'sharing');
    if (isMade) await context.focusMover.moveTo('chalk-settings chalk-secret-link button');
  }

  private async stopSharing() {
    const { context, details, t } = this;
    await this.running.run(async () => {
      await context.call('stopSharing', { classId: details.id });
      this.share = undefined;
      return t(SHARING.stopped);
    }, 'sharing');
    await context.focusMover.moveTo('#share-class');
  }

  private giveUpClass(call: 'leaveClass' | 'deleteClass', news: Phrase) {
    const { context, details, t } = this;
    return this.running.run(async () => {
      await context.call(call, { classId: details.id });
      context.go({ screen: 'classes' });
      return t(news, { name: details.name });
    }, call);
  }

  private drawNameAndZone() {
    const { context, details, t } = this;
    return html`<section class="panel">
      <h3>${t(CLASS_SETTINGS.title)}</h3>
      ${drawNameForm(
        {
          id: 'class-name',
          label: t(TEACH.className),
          button: t(TEACH.rename),
          value: this.typedName ?? details.name,
          change: (name) => (this.typedName = name),
          submit: (name) => this.rename(name),
        },
        t,
      )}
      <chalk-time-zone .context=${context} .details=${details}></chalk-time-zone>
    </section>`;
  }

  private drawOwnersSharing() {
    const { context, details, share, t } = this;
    const { isShared, colleagueCount: count } = details;
    if (!isShared && !count)
      return html`<p>${t(SHARING.about)}</p>
        <p class="soft">${t(SHARING.notShared)}</p>
        <button id="share-class" @click=${this.makeLink}>${t(SHARING.share)}</button>`;
    const link =
      share &&
      html`<p class="caution">${t(SHARING.once)}</p>
        ${drawSecretLink(colleaguesLink(context.outside, share), t(SHARING.link))}`;
    return html`<p>${t(SHARING.about)}</p>
      ${link}
      <p class="soft">${t(SHARING.count, { count })}</p>
      <div class="buttons">
        ${drawConfirmButton({
          label: t(SHARING.shareAgain),
          question: t(SHARING.shareAgainSure),
          note: t(SHARING.shareAgainNote),
          act: () => this.makeLink(),
        })}
        ${drawConfirmButton({
          label: t(SHARING.stop),
          question: t(SHARING.stopSure),
          note: t(SHARING.stopNote),
          act: () => this.stopSharing(),
        })}
      </div>`;
  }

  private drawColleaguesSharing() {
    const { details, t } = this;
    return html`<p>${t(SHARING.sharedWithYou)}</p>
      <div class="buttons">
        ${drawConfirmButton({
          label: t(SHARING.leave),
          question: t(SHARING.leaveSure, { name: details.name }),
          note: t(SHARING.leaveNote),
          act: () => this.giveUpClass('leaveClass', SHARING.left),
        })}
      </div>`;
  }

  private drawData() {
    const { details, t } = this;
    const day = describeDay(details.deletedAt, { timeZone: details.timeZone }, t);
    const deleteButton = drawConfirmButton({
      label: t(DATA.delete),
      question: t(DATA.deleteSure, { name: details.name }),
      note: t(DATA.deleteNote),
      act: () => this.giveUpClass('deleteClass', DATA.deleted),
    });
    return html`<section class="panel wide">
      <h3>${t(DATA.title)}</h3>
      <p>${t(DATA.stored)}</p>
      <p>${t(DATA.keptUntil, { days: DAYS_KEPT, day })}</p>
      <div class="buttons">
        ${drawExportButton(this, t(DATA.export))} ${details.isOwner ? deleteButton : null}
      </div>
    </section>`;
  }

  protected override render() {
    return html`<div class="panels">
      ${this.drawNameAndZone()}
      <section class="panel">
        <h3>${this.t(SHARING.title)}</h3>
        ${this.details.isOwner ? this.drawOwnersSharing() : this.drawColleaguesSharing()}
      </section>
      ${this.drawData()}
    </div>`;
  }
}
