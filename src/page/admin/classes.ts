// The part of the administrator's page about classes: the passphrase, and teachers' links.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translator } from '../../engine/translator.js';
import { SHORTEST_PASSPHRASE, type AdminTeachers } from '../../protocol/admin.js';
import { teachersLink } from '../../protocol/classes/codes.js';
import { callServer, OWN_SERVER } from '../../runtime/classes/calls.js';
import { describeDay } from '../../runtime/classes/times.js';
import { outsideOf } from '../../runtime/room/addresses.js';
import { ADMIN } from './wording.js';

type Teacher = AdminTeachers['teachers'][number];

interface AdminPage {
  t: Translator;
  /** Throws an error whose message can be shown. */
  ask<Answer>(
    route: string,
    read: (response: Response) => Promise<Answer>,
    request?: RequestInit,
  ): Promise<Answer>;
  redraw(): void;
}

const { passphrase: PASSPHRASE, teachers: TEACHERS } = ADMIN;

const focusOn = (id: string) => document.getElementById(id)?.focus();

export class AdminClasses {
  private listing?: AdminTeachers;
  /** Why there is no listing, as on a server that keeps only live rooms. */
  private problem?: string;
  private passphraseNews?: string;
  /** The teacher who is to be given a new link, and the link once it has been made. */
  private giving?: { id: string; link?: string; news?: string };
  private isSending = false;

  constructor(private readonly page: AdminPage) {}

  async refresh(): Promise<void> {
    try {
      this.listing = await this.page.ask('teachers', (response) => response.json());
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

  /** Runs one job at a time, and gives `tell` what it says, or why it failed. */
  private async send(job: () => Promise<string>, tell: (news: string) => void): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    tell(await job().catch((error: Error) => error.message));
    await this.refresh();
    this.isSending = false;
  }

  private async setPassphrase(passphrase: string): Promise<void> {
    const { ask, t } = this.page;
    const field = document.querySelector<HTMLInputElement>('#passphrase')!;
    const job = async () => {
      const request = { method: 'PUT', body: JSON.stringify({ passphrase }) };
      await ask('passphrase', (response) => response.text(), request);
      field.value = '';
      return t(passphrase ? PASSPHRASE.wasSet : PASSPHRASE.wasCleared);
    };
    await this.send(job, (news) => (this.passphraseNews = news));
    field.focus();
  }

  private async giveLink(id: string): Promise<void> {
    const { ask, t } = this.page;
    let link: string | undefined;
    const job = async () => {
      const { address } = await callServer('describeServer', {}, { t });
      const request = { method: 'POST' };
      const { token } = await ask(`teachers/${id}/link`, (response) => response.json(), request);
      link = teachersLink(outsideOf(OWN_SERVER, address), token);
      return '';
    };
    await this.send(job, (news) => (this.giving = { id, link, news }));
    focusOn('new-link');
  }

  private async copy(giving: NonNullable<typeof this.giving>): Promise<void> {
    try {
      await navigator.clipboard.writeText(giving.link!);
      giving.news = this.page.t(TEACHERS.copied);
    } catch {
      giving.news = this.page.t(TEACHERS.notCopied);
      focusOn('new-link');
    }
    this.page.redraw();
  }

  private changeGiving(giving: typeof this.giving, focusId: string): void {
    this.giving = giving;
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
        <p id="passphrase-news" role="status">${this.passphraseNews}</p>
      </form>
    </section>`;
  }

  private drawGiving(giving: NonNullable<typeof this.giving>) {
    const words = this.page.t(TEACHERS);
    const { id, link, news } = giving;
    const close = () => this.changeGiving(undefined, `give-${id}`);
    const question = html`<p><b>${words.sure}</b> ${words.sureNote}</p>
      <div class="buttons">
        <button @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && this.giveLink(id)}>
          ${words.newLink}
        </button>
        <button id="cancel" class="second" @click=${close}>${words.cancel}</button>
      </div>`;
    const answer = html`<label for="new-link">${words.link}</label>
      <input
        id="new-link"
        readonly
        aria-describedby="link-hint"
        .value=${link ?? ''}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      <p id="link-hint">${words.once}</p>
      <div class="buttons">
        <button @click=${() => this.copy(giving)}>${words.copy}</button>
        <button class="second" @click=${close}>${words.done}</button>
      </div>`;
    return html`<div class="caution" role="group" aria-label=${link ? words.link : words.sure}>
      ${link ? answer : question}
      <p role="status">${news}</p>
    </div>`;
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
