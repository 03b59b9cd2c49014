// The part of the administrator's page about classes: the passphrase, and teachers' links.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { SHORTEST_PASSPHRASE, type AdminTeachers } from '../../protocol/admin.js';
import { teachersLink } from '../../protocol/classes/codes.js';
import { callServer, OWN_SERVER } from '../../runtime/classes/calls.js';
import { describeDay } from '../../runtime/classes/times.js';
import { outsideOf } from '../../runtime/room/addresses.js';
import { drawCopyField } from './copy-field.js';
import { focusOn, onSinglePress, type AdminPage } from './page.js';
import { drawQuestion } from './question.js';
import { Sender } from './sender.js';
import { ADMIN } from './wording.js';

type Teacher = AdminTeachers['teachers'][number];

const { passphrase: PASSPHRASE, teachers: TEACHERS } = ADMIN;

export class AdminClasses {
  private listing?: AdminTeachers;
  /** Why there is no listing, as on a server that keeps only live rooms. */
  private problem?: string;
  /** The teacher who is to be given a new link, and the link once it has been made. */
  private giving?: { id: string; link?: string };
  private readonly passphraseSender = new Sender('passphrase-news', () => this.refresh());
  private readonly linkSender = new Sender('link-news', () => this.refresh());

  constructor(private readonly page: AdminPage) {}

  async refresh(): Promise<void> {
    try {
      this.listing = await this.page.call('GET', 'teachers');
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.page.redraw();
  }

  draw() {
    const { listing, problem, page } = this;
    if (listing) return [this.drawPassphrase(listing), this.drawTeachers(listing)];
    if (!problem) return null;
    return html`<section>
      <h2>${page.t(ADMIN.classes)}</h2>
      <p>${problem}</p>
    </section>`;
  }

  private async setPassphrase(passphrase: string): Promise<void> {
    const { call, t } = this.page;
    const field = document.querySelector<HTMLInputElement>('#passphrase')!;
    await this.passphraseSender.send(async () => {
      await call('PUT', 'passphrase', { passphrase });
      field.value = '';
      return t(passphrase ? PASSPHRASE.wasSet : PASSPHRASE.wasCleared);
    });
    field.focus();
  }

  private async giveLink(id: string): Promise<void> {
    const { call, t } = this.page;
    await this.linkSender.send(async () => {
      const { address } = await callServer('describeServer', {}, { t });
      const { token } = await call<{ token: string }>('POST', `teachers/${id}/link`);
      this.giving = { id, link: teachersLink(outsideOf(OWN_SERVER, address), token) };
    });
    focusOn('new-link');
  }

  private changeGiving(giving: typeof this.giving, focusId: string): void {
    this.giving = giving;
    this.linkSender.clearNews();
    this.page.redraw();
    focusOn(focusId);
  }

  private drawPassphrase({ needsPassphrase }: AdminTeachers) {
    const words = this.page.t(PASSPHRASE, { least: SHORTEST_PASSPHRASE });
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = (event.target as Element).querySelector('input')!.value.trim();
      if (typed) void this.setPassphrase(typed);
    };
    const clearButton = html`<button
      type="button"
      class="second"
      @click=${() => this.setPassphrase('')}
    >
      ${words.clear}
    </button>`;
    return html`<section>
      <h2>${words.title}</h2>
      <p id="who-can">${needsPassphrase ? words.needed : words.notNeeded}</p>
      <form @submit=${submit}>
        <label for="passphrase">${words.label}</label>
        <input
          id="passphrase"
          required
          autocomplete="off"
          spellcheck="false"
          aria-describedby="passphrase-hint"
        />
        <p id="passphrase-hint" class="soft">${words.hint}</p>
        <div class="buttons">
          <button>${words.set}</button>${needsPassphrase ? clearButton : null}
        </div>
        ${this.passphraseSender.drawNews()}
      </form>
    </section>`;
  }

  private drawGiving({ id, link }: NonNullable<typeof this.giving>) {
    const { t } = this.page;
    const words = t(TEACHERS);
    const close = () => this.changeGiving(undefined, `give-${id}`);
    if (link)
      return html`<div class="caution" role="group" aria-label=${words.link}>
        ${drawCopyField(this.page, { id: 'new-link', label: words.link, hint: words.once, text: link, action: words.copy })}
        <div class="buttons">
          <button class="second" @click=${onSinglePress(close)}>${words.done}</button>
        </div>
      </div>`;
    const question = {
      cancelId: 'cancel',
      title: words.sure,
      consequence: words.sureNote,
      label: words.newLink,
      act: () => this.giveLink(id),
      cancel: close,
    };
    return html`${drawQuestion(question, t)} ${this.linkSender.drawNews()}`;
  }

  private drawTeacher({ id, classes, createdAt, usedAt }: Teacher) {
    const { t } = this.page;
    const dates = { first: describeDay(createdAt, {}, t), last: describeDay(usedAt, {}, t) };
    const drawClass = ({ name, isOwner, pupilCount: count }: Teacher['classes'][number]) =>
      html`<p>
        <b><bdi>${name}</bdi></b> · ${t(TEACHERS.pupilCount, { count })}
        ${isOwner ? null : `· ${t(TEACHERS.shared)}`}
      </p>`;
    const button = html`<button
      id="give-${id}"
      class="second"
      aria-describedby="teacher-${id}"
      @click=${() => this.changeGiving({ id }, 'cancel')}
    >
      ${t(TEACHERS.newLink)}
    </button>`;
    return html`<li>
      <div id="teacher-${id}">
        ${classes.length ? classes.map(drawClass) : html`<p>${t(TEACHERS.noClasses)}</p>`}
        <p class="soft">${t(TEACHERS.dates, dates)}</p>
      </div>
      ${this.giving?.id === id ? this.drawGiving(this.giving) : button}
    </li>`;
  }

  private drawTeachers({ teachers }: AdminTeachers) {
    const { t } = this.page;
    return html`<section>
      <h2>${t(TEACHERS.title)}</h2>
      <p>${t(teachers.length ? TEACHERS.about : TEACHERS.none)}</p>
      <ul class="teachers">
        ${repeat(
          teachers,
          ({ id }) => id,
          (teacher) => this.drawTeacher(teacher),
        )}
      </ul>
    </section>`;
  }
}
