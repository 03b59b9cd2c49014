import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { drawSelect } from '../../authoring/controls.js';
import { inHalves } from '../../protocol/classes/codes.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { define } from '../../ui/define.js';
import { SETUP } from '../../ui/setup/wording.js';
import { drawConfirmButton } from '../confirm-button.js';
import { IN_COURSE } from '../course/wording.js';
import { drawExportButton } from '../export-button.js';
import { drawNameForm } from '../name-form.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { TEACH } from '../wording.js';
import { printCards } from './cards.js';
import { drawMemberPicker, membersOf, nameWithId } from './members.js';
import { CLASS_PUPILS } from './wording.js';

const EXTRA_TIMES = ['1', '1.5', '2', 'unlimited'] as const;

/** What a teacher can do for one pupil. */
class PupilOptions extends ClassScreen {
  @property({ attribute: false }) pupil!: ClassPupil;

  readonly running = new Running(this);

  @state() private typedName?: string;
  /** The choice of extra time that is on its way to the server. */
  @state() private chosenTime?: string;
  @state() private isCodeShown = false;
  /** The id of the pupil who is to be merged into this one. */
  @state() private otherId = '';

  private get target() {
    return { classId: this.details.id, pupilId: this.pupil.id };
  }

  /** A course's pupil cannot be taken off its list from here, so only their data is said to go. */
  private get deletingWords() {
    return this.context.isInCourse ? IN_COURSE : CLASS_PUPILS;
  }

  private async rename(name: string) {
    const { typedName } = this;
    const isSaved = await this.running.run(async () => {
      await this.context.call('changePupil', { ...this.target, name });
      return this.t(CLASS_PUPILS.renamed, { name });
    }, 'rename');
    if (isSaved && this.typedName === typedName) this.typedName = undefined;
    // A new name may move the pupil in the list, which takes the focus away.
    if (this.context.focusMover.isLostOrWithin('chalk-pupil-options form'))
      await this.context.focusMover.moveTo('#pupil-name');
  }

  /** Arrow keys make several choices in a row, which are sent in turn so that the last one stands. */
  private async allowTime(time: string) {
    const isSending = this.chosenTime !== undefined;
    this.chosenTime = time;
    if (isSending) return;
    await this.running.run(async () => {
      const extraTime = time === 'unlimited' ? time : Number(time);
      await this.context.call('changePupil', { ...this.target, extraTime });
      return this.t(CLASS_PUPILS.timeSaved);
    }, 'time');
    const latest = this.chosenTime;
    this.chosenTime = undefined;
    if (latest !== time) await this.allowTime(latest);
  }

  private resetCode() {
    const { context, details, pupil, t } = this;
    return this.running.run(async () => {
      await context.call('resetCodes', { classId: details.id, pupilIds: [pupil.id] });
      return t(CLASS_PUPILS.resetOneDone, { name: pupil.name });
    }, 'reset');
  }

  private async deletePupil() {
    const { context, details, pupil, t } = this;
    const members = membersOf(details);
    const at = members.indexOf(pupil);
    const neighbour = members[at + 1] ?? members[at - 1];
    const isDeleted = await this.running.run(async () => {
      await context.call('deletePupils', { classId: details.id, pupilIds: [pupil.id] });
      return t(this.deletingWords.deleted, { name: pupil.name });
    }, 'delete');
    if (isDeleted)
      await context.focusMover.moveTo(neighbour ? `#pupil-${neighbour.id}` : '#pupils-title');
  }

  private drawMergePicker() {
    const field = {
      id: 'same-pupil',
      label: this.t(CLASS_PUPILS.sameAs),
      value: this.otherId,
      change: (id: string) => (this.otherId = id),
    };
    return drawMemberPicker(field, this.pupil, this);
  }

  private drawMergeButton(other: ClassPupil) {
    const { context, details, pupil, t } = this;
    const names = { kept: nameWithId(pupil, details), other: nameWithId(other, details) };
    const merge = async () => {
      const isMerged = await this.running.run(async () => {
        const input = { classId: details.id, keptId: pupil.id, otherId: other.id };
        await context.call('mergePupils', input);
        return t(CLASS_PUPILS.merged, names);
      }, 'merge');
      if (isMerged) await context.focusMover.moveTo(`#pupil-${pupil.id}`);
    };
    return html`<div class="buttons">
      ${drawConfirmButton({
        label: t(CLASS_PUPILS.merge),
        question: t(CLASS_PUPILS.mergeSure, names),
        note: t(CLASS_PUPILS.mergeNote, names),
        act: merge,
      })}
    </div>`;
  }

  private drawFields() {
    const { pupil, t } = this;
    return html`${drawNameForm(
        {
          id: 'pupil-name',
          label: t(CLASS_PUPILS.name),
          button: t(TEACH.rename),
          value: this.typedName ?? pupil.name,
          change: (name) => (this.typedName = name),
          submit: (name) => this.rename(name),
        },
        t,
      )}
      <div class="fields">
        ${drawSelect({
          id: 'extra-time',
          label: t(SETUP.extraTime),
          value: this.chosenTime ?? String(pupil.extraTime),
          options: EXTRA_TIMES.map((time) => [time, t(SETUP.times[time])]),
          change: (time) => this.allowTime(time),
        })}
        ${this.context.isInCourse ? null : this.drawMergePicker()}
      </div>`;
  }

  private drawCodeButtons() {
    const { pupil, isCodeShown, t } = this;
    const { name } = pupil;
    return html`<div class="buttons">
      <button @click=${() => (this.isCodeShown = !isCodeShown)}>
        ${t(isCodeShown ? CLASS_PUPILS.hideCode : CLASS_PUPILS.showCode)}
      </button>
      <span class="pupil-code" role="status" dir="ltr"
        >${isCodeShown ? inHalves(pupil.code) : null}</span
      >
      <button @click=${() => printCards(this, [pupil])}>${t(CLASS_PUPILS.printOne)}</button>
      ${drawConfirmButton({
        label: t(CLASS_PUPILS.resetOne),
        question: t(CLASS_PUPILS.resetOneSure, { name }),
        note: t(CLASS_PUPILS.resetOneNote),
        act: () => this.resetCode(),
      })}
    </div>`;
  }

  protected override render() {
    const { context, deletingWords, details, pupil, t } = this;
    const { name } = pupil;
    const other = details.pupils.find(({ id }) => id === this.otherId);
    return html`${this.drawFields()} ${other && this.drawMergeButton(other)}
      ${context.isInCourse ? null : this.drawCodeButtons()}
      <div class="buttons">
        ${drawExportButton(this, t(CLASS_PUPILS.export), pupil.id)}
        ${drawConfirmButton({
          label: t(deletingWords.delete),
          question: t(deletingWords.deleteSure, { name }),
          note: t(deletingWords.deleteNote),
          act: () => this.deletePupil(),
        })}
      </div>`;
  }
}

define('chalk-pupil-options', PupilOptions);
