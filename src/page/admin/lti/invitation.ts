import { html } from 'lit';
import { drawCopyField } from '../copy-field.js';
import { focusOn, onSinglePress, type AdminPage } from '../page.js';
import { Sender } from '../sender.js';
import { ADMIN } from '../wording.js';
import { ADMIN_LTI } from './wording.js';

/** Makes an address for dynamic registration, and says where it goes. */
export class Invitation {
  private url?: string;
  private readonly sender: Sender;

  constructor(
    private readonly page: AdminPage,
    refresh: () => Promise<void>,
  ) {
    this.sender = new Sender('invitation-news', refresh);
  }

  private async make(): Promise<void> {
    await this.sender.send(async () => {
      this.url = (await this.page.call<{ url: string }>('POST', 'lti/invitations', {})).url;
    });
    focusOn('invitation');
  }

  private close(): void {
    this.url = undefined;
    this.page.redraw();
    focusOn('invite');
  }

  private drawAddress(url: string) {
    const { t } = this.page;
    const { label, hint, inMoodle, moodle, inCanvas, canvas } = t(ADMIN_LTI.invitation);
    return html`<div class="panel stack">
      ${drawCopyField(this.page, { id: 'invitation', label, hint, text: url, action: t(ADMIN_LTI.copy) })}
      <div class="fields">
        <div>
          <b>${inMoodle}</b>
          <p>${moodle}</p>
        </div>
        <div>
          <b>${inCanvas}</b>
          <p>${canvas}</p>
        </div>
      </div>
      <div class="buttons">
        <button class="second" @click=${onSinglePress(() => this.close())}>
          ${t(ADMIN.teachers.done)}
        </button>
      </div>
    </div>`;
  }

  draw() {
    const button = html`<button id="invite" @click=${onSinglePress(() => this.make())}>
      ${this.page.t(ADMIN_LTI.invitation.make)}
    </button>`;
    return html`${this.url ? this.drawAddress(this.url) : button} ${this.sender.drawNews()}`;
  }
}
