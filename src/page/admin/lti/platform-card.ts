import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Phrase } from '../../../engine/phrase.js';
import type { AdminPlatform } from '../../../protocol/lti/admin.js';
import { focusOn, onSinglePress, type AdminPage } from '../page.js';
import { drawQuestion } from '../question.js';
import { Sender } from '../sender.js';
import { ADMIN } from '../wording.js';
import { describeLoss, drawFacts } from './platform-facts.js';
import { drawFields, fillIn, IDENTITY, onSubmit, valuesIn } from './platform-form.js';
import { ADMIN_LTI } from './wording.js';

const { platforms: PLATFORMS, form: FORM } = ADMIN_LTI;

type Mode = 'showing' | 'changing' | 'removing';

/** One platform in the list, with all that can be done to it. */
export class PlatformCard {
  private mode: Mode = 'showing';
  private readonly sender: Sender;

  constructor(
    private readonly page: AdminPage,
    refresh: () => Promise<void>,
    /** The latest reading of it. */
    public platform: AdminPlatform,
  ) {
    this.sender = new Sender(this.idOf('news'), refresh);
  }

  get hasFocus(): boolean {
    return !!document.getElementById(this.idOf('card'))?.contains(document.activeElement);
  }

  private idOf(part: string): string {
    return `platform-${this.platform.id}-${part}`;
  }

  private show(mode: Mode, partToFocus: string): void {
    this.mode = mode;
    this.sender.clearNews();
    this.page.redraw();
    focusOn(this.idOf(partToFocus));
  }

  private startChanging(): void {
    this.show('changing', 'form-name');
    fillIn(document.forms.namedItem(this.idOf('form'))!, this.platform);
  }

  private async save(form: HTMLFormElement): Promise<void> {
    const { call, t } = this.page;
    // A first launch may have given the deployment since the form was opened.
    const { issuer, clientId, deploymentId } = this.platform;
    const isSaved = await this.sender.send(async () => {
      await call('PUT', 'lti/platforms', { ...valuesIn(form), issuer, clientId, deploymentId });
      this.mode = 'showing';
      return t(PLATFORMS.changed);
    });
    if (isSaved) focusOn(this.idOf('change'));
  }

  private async allow(what: { host?: string }, news: Phrase): Promise<void> {
    const { call, t } = this.page;
    const isAllowed = await this.sender.send(async () => {
      await call('POST', `lti/platforms/${this.platform.id}/allow`, what);
      return t(news);
    });
    if (isAllowed) focusOn(this.idOf('title'));
  }

  private remove() {
    return this.sender.send(async () => {
      await this.page.call('DELETE', `lti/platforms/${this.platform.id}`);
    });
  }

  private drawForm() {
    const { t } = this.page;
    const id = this.idOf('form');
    return html`<form
      id=${id}
      class="stack"
      aria-labelledby=${this.idOf('title')}
      @submit=${onSubmit((form) => this.save(form))}
    >
      ${drawFields(id, IDENTITY, t)}
      <div class="buttons">
        <button>${t(FORM.save)}</button>
        <button
          type="button"
          class="second"
          @click=${onSinglePress(() => this.show('showing', 'change'))}
        >
          ${t(ADMIN.teachers.cancel)}
        </button>
      </div>
    </form>`;
  }

  /** Something that the platform wants, and that waits for the administrator. */
  private drawRequest(subject: string, about: Phrase, label: Phrase, act: () => unknown) {
    const { t } = this.page;
    return html`<div class="caution" role="group" aria-label=${subject}>
      <b><bdi>${subject}</bdi></b>
      <p>${t(about)}</p>
      <div class="buttons"><button @click=${onSinglePress(act)}>${t(label)}</button></div>
    </div>`;
  }

  private drawRequests() {
    const { isWaiting, deploymentId, wantedHosts } = this.platform;
    if (isWaiting)
      return this.drawRequest(deploymentId, PLATFORMS.waiting, PLATFORMS.allow, () =>
        this.allow({}, PLATFORMS.allowed),
      );
    const drawHost = (host: string) =>
      this.drawRequest(host, PLATFORMS.wanted, PLATFORMS.confirm, () =>
        this.allow({ host }, PLATFORMS.confirmed),
      );
    // With keys, a focused button never comes to stand for another host.
    return repeat(wantedHosts, (host) => host, drawHost);
  }

  private drawButton(part: 'change' | 'remove', act: () => void) {
    return html`<button
      id=${this.idOf(part)}
      class="second"
      aria-describedby=${this.idOf('title')}
      @click=${onSinglePress(act)}
    >
      ${this.page.t(PLATFORMS[part])}
    </button>`;
  }

  private drawActions() {
    const { t } = this.page;
    if (this.mode === 'removing') {
      const question = {
        cancelId: this.idOf('cancel'),
        title: t(PLATFORMS.sure),
        consequence: describeLoss(this.platform, t),
        label: t(PLATFORMS.removeNow),
        act: () => this.remove(),
        cancel: () => this.show('showing', 'remove'),
      };
      return drawQuestion(question, t);
    }
    return html`<div class="buttons">
      ${this.platform.isWaiting ? null : this.drawButton('change', () => this.startChanging())}
      ${this.drawButton('remove', () => this.show('removing', 'cancel'))}
    </div>`;
  }

  draw() {
    const { platform, page } = this;
    const content =
      this.mode === 'changing'
        ? this.drawForm()
        : html`${drawFacts(platform, page.t)} ${this.drawRequests()} ${this.drawActions()}`;
    return html`<li id=${this.idOf('card')} class="panel">
      <div class="stack">
        <h4 id=${this.idOf('title')} tabindex="-1"><bdi>${platform.name}</bdi></h4>
        ${content}
      </div>
      ${this.sender.drawNews()}
    </li>`;
  }
}
