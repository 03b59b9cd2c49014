import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';
import type { OutputOf } from '../protocol/calls.js';
import { CLASS_ID_LENGTH, inHalves, PUPIL_CODE_LENGTH } from '../protocol/classes/codes.js';
import { CLASS_LIMITS } from '../protocol/classes/records.js';
import { CODE_LENGTH } from '../protocol/messages.js';
import { CallRefused, callServer } from '../runtime/classes/calls.js';
import { define } from '../ui/define.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { readCode, tokenOf, type Card } from './card.js';
import { drawRememberMe } from './remember-me.js';
import { SIGN_IN } from './wording.js';

type FieldId = 'class-id' | 'code' | 'name';

export interface Arrival {
  card: Card;
  isCodeNew: boolean;
  isToBeRemembered: boolean;
}

/** Asks for a pupil's code, or for the name of one who has no card. */
class SignIn extends LightDomElement {
  /** The class that the page's link named. */
  @property({ attribute: false }) classId?: string;
  @property({ attribute: false }) onArrival!: (arrival: Arrival) => void;

  @state() private asksForClass = true;
  @state() private found?: OutputOf<'findClass'>;
  @state() private hasNoCard = false;
  @state() private isBusy = false;
  @state() private isToBeRemembered = false;
  @state() private problem?: { text: string; field?: FieldId };

  private field(id: FieldId): HTMLInputElement {
    return this.querySelector(`#${id}`)!;
  }

  private get typedClassId(): string {
    return readCode(this.field('class-id').value);
  }

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('classId')) this.asksForClass = !this.classId;
  }

  protected override firstUpdated() {
    if (this.classId) void this.findClass();
  }

  private async findClass(): Promise<void> {
    const classId = this.typedClassId;
    try {
      const found = await callServer('findClass', { classId }, this);
      if (this.isConnected && classId === this.typedClassId) this.found = found;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (!this.isConnected || classId !== this.typedClassId) return;
      const isWrong = error instanceof CallRefused;
      this.asksForClass ||= isWrong;
      this.problem = { text: error.message, field: isWrong ? 'class-id' : undefined };
    }
  }

  private onClassTyped() {
    this.found = undefined;
    this.problem = undefined;
    if (this.typedClassId.length === CLASS_ID_LENGTH) void this.findClass();
  }

  private async focusOn(id: FieldId): Promise<void> {
    await this.updateComplete;
    this.field(id)?.focus();
  }

  private objectTo(field: FieldId, phrase: Phrase, length = 0): undefined {
    this.problem = { text: this.t(phrase, { length }), field };
    void this.focusOn(field);
  }

  private async checkCard(): Promise<Card | undefined> {
    const card = { classId: this.typedClassId, code: readCode(this.field('code').value) };
    // A pupil cannot tell a room's code from a class's, and may type either here.
    if (card.classId.length === CODE_LENGTH && !card.code) {
      location.assign(`join?room=${card.classId}`);
      return undefined;
    }
    if (card.classId.length !== CLASS_ID_LENGTH)
      return this.objectTo('class-id', SIGN_IN.classLength, CLASS_ID_LENGTH);
    if (card.code.length !== PUPIL_CODE_LENGTH)
      return this.objectTo('code', SIGN_IN.codeLength, PUPIL_CODE_LENGTH);
    await callServer('readWork', {}, { token: tokenOf(card), t: this.t });
    return card;
  }

  private async askToJoin(): Promise<Card | undefined> {
    const classId = this.typedClassId;
    const name = this.field('name').value.trim();
    if (!name) return this.objectTo('name', SIGN_IN.noName);
    const { code } = await callServer('askToJoin', { classId, name }, this);
    return { classId, code };
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.isBusy) return;
    const isCodeNew = this.hasNoCard;
    this.isBusy = true;
    this.problem = undefined;
    try {
      const card = await (isCodeNew ? this.askToJoin() : this.checkCard());
      // A card that was scanned meanwhile has taken this form away.
      if (card && this.isConnected)
        this.onArrival({ card, isCodeNew, isToBeRemembered: this.isToBeRemembered });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const isWrongCode = error instanceof CallRefused && error.why === 'wrongCode';
      this.problem = { text: error.message, field: isWrongCode ? 'code' : undefined };
      if (isWrongCode) void this.focusOn('code');
    } finally {
      this.isBusy = false;
    }
  }

  private toggleCard() {
    this.hasNoCard = !this.hasNoCard;
    this.problem = undefined;
    void this.focusOn(this.hasNoCard ? 'name' : 'code');
  }

  private chooseClass() {
    this.asksForClass = true;
    void this.focusOn('class-id');
  }

  /** A field that is not wanted is only hidden, so that it keeps what was typed. */
  private drawField(id: FieldId, isShown: boolean, isFirst: boolean) {
    const { label, hint } = this.t(SIGN_IN.fields[id]);
    const isClass = id === 'class-id';
    const isName = id === 'name';
    return html`<div class="field" ?hidden=${!isShown}>
      <label for=${id}>${label}</label>
      <input
        id=${id}
        class=${isName ? nothing : 'code'}
        dir=${isName ? 'auto' : 'ltr'}
        autocomplete="off"
        autocorrect="off"
        autocapitalize=${isName ? 'words' : 'characters'}
        spellcheck="false"
        maxlength=${CLASS_LIMITS.name}
        value=${isClass && this.classId ? inHalves(this.classId) : nothing}
        aria-describedby="${id}-hint"
        aria-invalid=${this.problem?.field === id}
        ?data-focus=${isShown && isFirst}
        @input=${isClass ? this.onClassTyped : nothing}
      />
      <p id="${id}-hint" class="soft hint">${hint}</p>
    </div>`;
  }

  protected override render() {
    const { t, found, hasNoCard, asksForClass, isBusy } = this;
    const action = hasNoCard ? SIGN_IN.ask : SIGN_IN.enter;
    const setRemembered = (isOn: boolean) => (this.isToBeRemembered = isOn);
    return html`<form class="card sign-in" novalidate @submit=${this.submit}>
      <h1>${found ? html`<bdi>${found.name}</bdi>` : t(SIGN_IN.title)}</h1>
      ${this.drawField('class-id', asksForClass && !hasNoCard, true)}
      ${this.drawField('code', !hasNoCard, !asksForClass)}
      ${this.drawField('name', hasNoCard, true)}
      ${drawRememberMe(this.isToBeRemembered, setRemembered, t)}
      <p class="trouble" role="alert">${this.problem?.text}</p>
      <button class="primary" aria-disabled=${isBusy || nothing}>
        ${t(isBusy ? SIGN_IN.checking : action)}
      </button>
      <p class="unseen" role="status">${isBusy ? t(SIGN_IN.checking) : null}</p>
      <div class="other-ways">
        ${
          found?.takesRequests
            ? html`<button type="button" class="link" @click=${this.toggleCard}>
                ${t(hasNoCard ? SIGN_IN.hasCard : SIGN_IN.noCard)}
              </button>`
            : null
        }
        ${
          asksForClass || hasNoCard
            ? null
            : html`<button type="button" class="link" @click=${this.chooseClass}>
                ${t(SIGN_IN.otherClass)}
              </button>`
        }
      </div>
    </form>`;
  }
}

define('chalk-pupil-sign-in', SignIn);
