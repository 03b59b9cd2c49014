import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { drawTextField } from '../../authoring/controls.js';
import { GameError } from '../../engine/errors.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { problemWithName, tidyName } from '../name-form.js';
import type { PageContext } from '../page-context.js';
import { isRefusal } from '../sign-in.js';
import { TEACH } from '../wording.js';
import { CLASS_LIST } from './wording.js';

/** The New class button, and the form that it opens. */
class NewClass extends LightDomElement {
  @property({ attribute: false, hasChanged: () => true }) page!: PageContext;

  @state() private isOpen = false;
  @state() private isSending = false;
  @state() private name = '';
  @state() private nameProblem?: string;
  @state() private passphrase = '';
  @state() private passphraseProblem?: string;
  /** The administrator may have set a passphrase since the page was loaded. */
  @state() private wasPassphraseRefused = false;

  /** The teacher's classes when a request went unanswered, which may still have made another. */
  private idsBeforeSilence?: string[];

  private toggle() {
    this.isOpen = !this.isOpen;
    void this.page.focusMover.moveTo(this.isOpen ? '#new-class-name' : '#new-class');
  }

  private async submit(event: SubmitEvent) {
    event.preventDefault();
    const { page, t } = this;
    if (this.isSending) return;
    this.nameProblem = problemWithName(this.name, t);
    if (this.nameProblem) return page.focusMover.moveTo('#new-class-name');
    this.isSending = true;
    page.messages.clear();
    await page.messages.reportErrors(async () => {
      const classId = (await this.findUnanswered()) ?? (await this.create());
      if (!classId) return;
      await page.refresh();
      page.go({ screen: 'class', classId, tab: 'pupils' });
      page.messages.inform(t(CLASS_LIST.created));
    });
    this.isSending = false;
  }

  private async findUnanswered(): Promise<string | undefined> {
    const { idsBeforeSilence: before } = this;
    if (!before) return undefined;
    const classes = (await this.page.signIn.findTeacher())?.desk.classes;
    return classes?.find(({ id, name }) => name === tidyName(this.name) && !before.includes(id))
      ?.id;
  }

  /** Gives the new class's id, or undefined if the passphrase is wrong. */
  private async create(): Promise<string | undefined> {
    const { page } = this;
    const passphrase = this.passphrase.trim() || undefined;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const ids = page.desk.classes.map(({ id }) => id);
    try {
      const input = { name: tidyName(this.name), timeZone, passphrase };
      return (await page.signIn.callAsAnyone('createClass', input)).classId;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (error.code === 'no-server') this.idsBeforeSilence ??= ids;
      if (!isRefusal(error, 'wrongPassphrase')) throw error;
      this.wasPassphraseRefused = true;
      this.passphraseProblem = this.t(passphrase ? error.phrase : CLASS_LIST.passphraseHint);
      void page.focusMover.moveTo('#passphrase');
      return undefined;
    }
  }

  private drawPassphrase() {
    const { t, passphraseProblem: problem } = this;
    const change = ({ target }: Event) => {
      this.passphrase = (target as HTMLInputElement).value;
      this.passphraseProblem = undefined;
    };
    return html`<div class="field">
      <label for="passphrase">${t(CLASS_LIST.passphrase)}</label>
      <input
        id="passphrase"
        type="password"
        autocomplete="off"
        aria-invalid=${!!problem}
        aria-describedby="passphrase-note"
        .value=${this.passphrase}
        @input=${change}
      />
      <p id="passphrase-note" class="hint ${problem ? 'wrong' : 'soft'}" aria-live="polite">
        ${problem ?? t(CLASS_LIST.passphraseHint)}
      </p>
    </div>`;
  }

  protected override render() {
    const { t } = this;
    if (!this.isOpen)
      return html`<button id="new-class" class="primary" @click=${this.toggle}>
        ${icon('plus')}${t(CLASS_LIST.newClass)}
      </button>`;
    return html`<form class="panel" aria-label=${t(CLASS_LIST.newClass)} @submit=${this.submit}>
      ${drawTextField({
        id: 'new-class-name',
        label: t(TEACH.className),
        hint: t(CLASS_LIST.nameHint),
        problem: this.nameProblem,
        value: this.name,
        change: (name) => {
          this.name = name;
          this.nameProblem = undefined;
        },
      })}
      ${this.page.needsPassphrase || this.wasPassphraseRefused ? this.drawPassphrase() : null}
      <div class="buttons">
        <button class="primary">${t(CLASS_LIST.create)}</button>
        <button type="button" @click=${this.toggle}>${t(TEACH.cancel)}</button>
      </div>
    </form>`;
  }
}

define('chalk-new-class', NewClass);

export const drawNewClass = (page: PageContext) =>
  html`<chalk-new-class .page=${page}></chalk-new-class>`;
