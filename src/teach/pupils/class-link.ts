import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { drawCheckbox } from '../../authoring/controls.js';
import { inHalves, pupilsLink } from '../../protocol/classes/codes.js';
import { ROOM } from '../../runtime/room/wording.js';
import '../../ui/copy-box.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { drawQr } from '../../ui/qr.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { TEACH } from '../wording.js';
import { isOnlyHere } from '../../runtime/room/addresses.js';
import { drawPupilsAddress } from './address.js';
import { JOINING_CLASS } from './wording.js';

/** The link that the whole class shares, and whether those who have it may ask to join. */
class ClassLink extends ClassScreen {
  private readonly running = new Running(this);

  /** The choice that is on its way to the server. */
  @state() private willTakeRequests?: boolean;

  private get link(): string {
    return pupilsLink(this.context.outside, this.details.id);
  }

  private async takeRequests(takesRequests: boolean) {
    if (this.running.isBusy) return this.requestUpdate();
    this.willTakeRequests = takesRequests;
    await this.running.run(async () => {
      await this.context.call('changeClass', { classId: this.details.id, takesRequests });
      return this.t(takesRequests ? JOINING_CLASS.requestsOn : JOINING_CLASS.requestsOff);
    });
    this.willTakeRequests = undefined;
  }

  private drawWaysIn() {
    const { context, details, link, t } = this;
    return html`<div class="ways-in">
      ${guard([link], () => drawQr(link, t(JOINING_CLASS.qr)))}
      <dl>
        <dt>${t(JOINING_CLASS.goTo)}</dt>
        <dd dir="ltr">${drawPupilsAddress(context.outside)}</dd>
        <dt>${t(JOINING_CLASS.classCode)}</dt>
        <dd class="class-code" dir="ltr">${inHalves(details.id)}</dd>
      </dl>
    </div>`;
  }

  /** It covers the whole window, so that no pupil's name shows behind it. */
  private drawBoard() {
    const { details, t } = this;
    const count = details.pupils.filter(({ isWaiting }) => isWaiting).length;
    return html`<dialog class="class-board" aria-labelledby="board-title">
      <form method="dialog">
        <h3 id="board-title"><bdi>${details.name}</bdi></h3>
        ${this.drawWaysIn()}
        <p role="status">${count ? t(TEACH.waiting, { count }) : null}</p>
        <button>${t(JOINING_CLASS.close)}</button>
      </form>
    </dialog>`;
  }

  protected override render() {
    const { context, details, t } = this;
    return html`<section class="panel">
      <h3>${t(JOINING_CLASS.title)}</h3>
      <p class="soft">${t(JOINING_CLASS.about)}</p>
      ${this.drawWaysIn()}
      ${isOnlyHere(context.outside) ? html`<p class="caution">${t(ROOM.onlyHere)}</p>` : null}
      <button @click=${() => this.querySelector('dialog')!.showModal()}>
        ${icon('grow')}${t(JOINING_CLASS.project)}
      </button>
      <chalk-copy
        .text=${this.link}
        .name=${t(JOINING_CLASS.title)}
        .label=${t(JOINING_CLASS.copy)}
      ></chalk-copy>
      <div>
        ${drawCheckbox(
          html`<b>${t(JOINING_CLASS.takesRequests)}</b>`,
          this.willTakeRequests ?? details.takesRequests,
          (isOn) => this.takeRequests(isOn),
        )}
        <p class="soft hint">${t(JOINING_CLASS.requestsHint)}</p>
      </div>
      ${this.drawBoard()}
    </section>`;
  }
}

define('chalk-class-link', ClassLink);
