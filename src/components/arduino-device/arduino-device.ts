import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawLcd, kitStyles } from '../../hardware/lcd.js';
import { fitLine, type Lines } from '../../hardware/protocol.js';
import { DeviceController } from '../../runtime/kit/device-controller.js';
import { box } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { PortKeeper } from './port-keeper.js';
import { whyUnavailable } from './ports.js';
import { DEVICE, STATUS, TROUBLES } from './wording.js';

/**
 * An Arduino kit over WebSerial, as the screen and buttons of a game that names it or holds it.
 *
 * @tag arduino-device
 * @csspart frame - The whole element.
 * @csspart bar - The title bar.
 * @csspart lcd - The mirror of the kit's LCD.
 * @csspart status - How the connection stands, and what to do.
 */
export class ArduinoDevice extends LocalizedElement {
  static override styles = [
    theme,
    kitStyles,
    css`
      .trouble {
        padding-inline-start: 0.6em;
        border-inline-start: 0.3em solid var(--wrong);
      }
      progress {
        inline-size: 100%;
        accent-color: var(--right);
      }
      .primary {
        min-block-size: 2.4em;
        font-size: 1em;
      }
    `,
  ];

  @state() private isConfirming = false;

  private readonly controller = new DeviceController(this);
  private readonly keeper = new PortKeeper(this, this.controller);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
  }

  private get status(): keyof typeof STATUS | keyof typeof TROUBLES {
    const { trouble, progress, isJustInstalled } = this.keeper;
    const { health = 'idle' } = this.controller;
    if (progress !== undefined) return 'installing';
    return trouble ?? (isJustInstalled && health === 'calling' ? 'installed' : health);
  }

  private confirm(goesAhead: boolean) {
    this.isConfirming = false;
    if (goesAhead) this.keeper.install();
  }

  private drawControls() {
    const { keeper } = this;
    if (whyUnavailable()) return null;
    if (keeper.progress !== undefined) {
      return html`<progress
        aria-label=${this.t(DEVICE.progress)}
        .value=${keeper.progress}
      ></progress>`;
    }
    if (!keeper.connection) {
      return html`<button class="primary" data-focus @click=${() => keeper.connect()}>
          ${this.t(DEVICE.connect)}
        </button>
        <button @click=${() => keeper.connect(true)}>${this.t(DEVICE.otherBoard)}</button>`;
    }
    if (this.isConfirming) {
      return html`<p role="alert">${this.t(DEVICE.confirm)}</p>
        <button @click=${() => this.confirm(true)}>${this.t(DEVICE.goAhead)}</button>
        <button data-focus @click=${() => this.confirm(false)}>${this.t(DEVICE.cancel)}</button>`;
    }
    return html`<button data-focus @click=${() => keeper.disconnect()}>
        ${this.t(DEVICE.disconnect)}
      </button>
      <button @click=${() => (this.isConfirming = true)}>${this.t(DEVICE.install)}</button>`;
  }

  protected override render() {
    const { status, controller } = this;
    const isMirrored = controller.health === 'connected' || controller.health === 'noisy';
    return box(
      html`
        <div class="bar" part="bar">
          <span id="title" class="title">${this.t(DEVICE.title)}</span>
        </div>
        <div class="content">
          ${isMirrored ? drawLcd(controller.lines.map(fitLine) as Lines, false, this.t) : null}
          <p class=${status in TROUBLES ? 'trouble' : ''} part="status" role="status">
            ${{ ...this.t(STATUS), ...this.t(TROUBLES) }[status]}
          </p>
          <div class="buttons">${this.drawControls()}</div>
        </div>
      `,
      this.t,
    );
  }
}
