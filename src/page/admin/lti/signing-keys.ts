import { html } from 'lit';
import { HOURS_BEFORE_SIGNING, type AdminLti } from '../../../protocol/lti/admin.js';
import { describeMoment } from '../../../runtime/classes/times.js';
import { focusOn, onSinglePress, type AdminPage } from '../page.js';
import { drawQuestion } from '../question.js';
import { Sender } from '../sender.js';
import { ADMIN_LTI } from './wording.js';

type Key = AdminLti['keys'][number];

const { keys: KEYS } = ADMIN_LTI;
const HOURS = { hours: HOURS_BEFORE_SIGNING };

/** The latest key comes first, so those ahead of the signing one have yet to sign. */
const waitingAmong = (keys: Key[]) =>
  keys.slice(
    0,
    keys.findIndex(({ isSigning }) => isSigning),
  );

/** Lists the published keys, and replaces them. */
export class SigningKeys {
  private isAsking = false;
  private readonly sender: Sender;

  constructor(
    private readonly page: AdminPage,
    refresh: () => Promise<void>,
  ) {
    this.sender = new Sender('keys-news', refresh);
  }

  private replace(isUnderWay: boolean) {
    const { call, t } = this.page;
    return this.sender.send(async () => {
      if (isUnderWay) return t(KEYS.underWay);
      await call('POST', 'lti/keys', { isUrgent: false });
      return t(KEYS.replaced, HOURS);
    });
  }

  private async replaceUrgently(): Promise<void> {
    const { call, t } = this.page;
    await this.sender.send(async () => {
      await call('POST', 'lti/keys', { isUrgent: true });
      this.isAsking = false;
      return t(KEYS.replacedNow);
    });
    focusOn('urgent');
  }

  private setAsking(isAsking: boolean): void {
    this.isAsking = isAsking;
    this.sender.clearNews();
    this.page.redraw();
    focusOn(isAsking ? 'cancel-urgent' : 'urgent');
  }

  private drawKey({ id, signsFrom, isSigning }: Key, isWaiting: boolean) {
    const { t } = this.page;
    const state = isSigning ? KEYS.signing : isWaiting ? KEYS.next : KEYS.old;
    return html`<li>
      <b>${t(state, { time: describeMoment(signsFrom, {}, t) })}</b>
      <code class="soft">${id}</code>
    </li>`;
  }

  private drawActions(isUnderWay: boolean) {
    const { t } = this.page;
    if (this.isAsking) {
      const question = {
        cancelId: 'cancel-urgent',
        title: t(KEYS.sure),
        consequence: t(KEYS.sureNote),
        label: t(KEYS.replaceNow),
        act: () => this.replaceUrgently(),
        cancel: () => this.setAsking(false),
      };
      return drawQuestion(question, t);
    }
    return html`<div class="buttons">
      <button class="second" @click=${onSinglePress(() => this.replace(isUnderWay))}>
        ${t(KEYS.replace)}
      </button>
      <button id="urgent" class="second" @click=${onSinglePress(() => this.setAsking(true))}>
        ${t(KEYS.urgent)}
      </button>
    </div>`;
  }

  draw(keys: Key[]) {
    const { t } = this.page;
    const waiting = waitingAmong(keys);
    return html`<div class="part">
      <h3>${t(KEYS.title)}</h3>
      <p>${t(KEYS.about, HOURS)}</p>
      <ul class="keys" aria-label=${t(KEYS.published)}>
        ${keys.map((key) => this.drawKey(key, waiting.includes(key)))}
      </ul>
      ${this.drawActions(waiting.length > 0)} ${this.sender.drawNews()}
    </div>`;
  }
}
