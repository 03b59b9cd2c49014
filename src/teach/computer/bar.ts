import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ComputerStatus } from '../../protocol/computer.js';
import { isOnlyHere } from '../../runtime/room/addresses.js';
import { define } from '../../ui/define.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import type { PageContext } from '../page-context.js';
import { Running } from '../running.js';
import { drawHelp, drawSettings, drawStopButton, type PanelContext } from './panels.js';
import { computerStyles } from './styles.js';
import { COMPUTER } from './wording.js';

type PanelName = 'help' | 'settings';

/** Asks whether pupils may join, and from then on shows their address in one line. */
class ComputerBar extends LightDomElement {
  static override styles = computerStyles;

  @property({ attribute: false, hasChanged: () => true }) context!: PageContext;
  @property({ attribute: false }) status!: ComputerStatus;

  @state() private openPanel?: PanelName;

  private readonly running = new Running(this);

  private get panelContext(): PanelContext {
    const { context: page, status, running, t } = this;
    return { page, status, running, t, letJoin: (mayJoin) => this.letJoin(mayJoin) };
  }

  private async letJoin(mayJoin: boolean) {
    const { computer, focusMover } = this.context;
    const isDone = await this.running.run(() => computer.call('letJoin', { mayJoin }), 'join');
    if (isDone && focusMover.isLostOrWithin('chalk-computer'))
      await focusMover.moveTo('#pupils-address');
  }

  private drawAllowButton() {
    return html`<button class="primary" @click=${() => this.letJoin(true)}>
      ${this.t(COMPUTER.allow)}
    </button>`;
  }

  private drawQuestion() {
    const { t } = this;
    const { busyPort, areCardsStale } = this.status;
    return html`<div class="question panel" role="group" aria-labelledby="join-question">
      <p>
        <b id="join-question">${t(COMPUTER.question)}</b>
        <span class="soft"
          >${t(COMPUTER.questionNote)}
          ${busyPort && !areCardsStale ? this.describePortChange() : null}</span
        >
      </p>
      <div class="buttons">
        ${this.drawAllowButton()}
        <button @click=${() => this.letJoin(false)}>${t(COMPUTER.decline)}</button>
      </div>
    </div>`;
  }

  private drawToggle(name: PanelName, label: string) {
    const isOpen = this.openPanel === name;
    const toggle = () => (this.openPanel = isOpen ? undefined : name);
    return html`<button aria-expanded=${isOpen} @click=${toggle}>${label}</button>`;
  }

  private describeReach() {
    const { context, status, t } = this;
    if (isOnlyHere(context.outside))
      return t(status.mayJoin ? COMPUTER.noNetwork : COMPUTER.closed);
    return html`${t(COMPUTER.joinAt)} <b dir="ltr">${new URL('join', context.outside)}</b>`;
  }

  private drawLine() {
    const { openPanel, status, t } = this;
    const hasHelp = status.mayJoin || !isOnlyHere(this.context.outside);
    return html`<div class="line">
        <p id="pupils-address" tabindex="-1" aria-live="polite">${this.describeReach()}</p>
        ${status.mayJoin || status.isFixed ? null : html`<div class="buttons">${this.drawAllowButton()}</div>`}
        <div class="buttons quiet">
          ${hasHelp ? this.drawToggle('help', t(COMPUTER.help.title)) : null}
          ${this.drawToggle('settings', t(COMPUTER.title))}
        </div>
      </div>
      ${openPanel === 'help' && hasHelp ? drawHelp(this.panelContext) : null}
      ${openPanel === 'settings' ? drawSettings(this.panelContext) : null}`;
  }

  private describePortChange(): string {
    const { busyPort, port } = this.status;
    return this.t(COMPUTER.port.changed, { usual: String(busyPort), port: String(port) });
  }

  private drawStaleCards() {
    const { context, running, status, t } = this;
    const keep = () => running.run(() => context.computer.call('keepPort', {}), 'port');
    return html`<div class="caution notice">
      <p><b>${this.describePortChange()}</b> ${t(COMPUTER.port.staleCards)}</p>
      <button @click=${keep}>${t(COMPUTER.port.keep, { port: String(status.port) })}</button>
    </div>`;
  }

  private drawChangedAddress() {
    const { context, running, status, t } = this;
    const { oldCardsAddress: old, network } = status;
    if (!old || !network) return null;
    const { changed, staleCards, dismiss } = COMPUTER.address;
    const forget = () => running.run(() => context.computer.call('forgetOldCards', {}), 'cards');
    return html`<div class="caution notice">
      <p><b>${t(changed, { old, present: network.address })}</b> ${t(staleCards)}</p>
      <button @click=${forget}>${t(dismiss)}</button>
    </div>`;
  }

  private drawNewer() {
    return html`<div class="caution notice">
      <p>${this.t(COMPUTER.newer)}</p>
      ${drawStopButton(this.panelContext)}
    </div>`;
  }

  protected override render() {
    const { mayJoin, areCardsStale, hasNewer } = this.status;
    return html`<section class="stack" aria-label=${this.t(COMPUTER.title)}>
      ${hasNewer ? this.drawNewer() : null}
      ${mayJoin === undefined ? this.drawQuestion() : this.drawLine()}
      ${areCardsStale ? this.drawStaleCards() : this.drawChangedAddress()}
    </section>`;
  }
}

define('chalk-computer', ComputerBar);

export const drawComputerBar = (page: PageContext, status: ComputerStatus) =>
  html`<chalk-computer .context=${page} .status=${status}></chalk-computer>`;
