import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawLcd, kitStyles } from '../../hardware/lcd.js';
import { fitLine, type Lines } from '../../hardware/protocol.js';
import { DeviceController } from '../../runtime/kit/device-controller.js';
import { drawBox } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { PortController } from './port-controller.js';
import { whyUnavailable } from './ports.js';
import { DEVICE, PROBLEMS, STATUS } from './wording.js';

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
  private readonly port = new PortController(this, this.controller);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
  }

  private get status(): keyof typeof STATUS | keyof typeof PROBLEMS {
    const { problem, progress, isJustInstalled } = this.port;
    const { health = 'idle' } = this.controller;
    if (progress !== undefined) return 'installing';
    return problem ?? (isJustInstalled && health === 'calling' ? 'installed' : health);
  }

  private answerConfirmation(isConfirmed: boolean) {
    this.isConfirming = false;
    if (isConfirmed) this.port.install();
  }

  private drawControls() {
    const { t, port } = this;
    if (whyUnavailable()) return null;
    if (port.progress !== undefined) {
      return html`<progress aria-label=${t(DEVICE.progress)} .value=${port.progress}></progress>`;
    }
    if (!port.connection) {
      return html`<button class="primary" data-focus @click=${() => port.connect()}>
          ${t(DEVICE.connect)}
        </button>
        <button @click=${() => port.connect(true)}>${t(DEVICE.otherBoard)}</button>`;
    }
    if (this.isConfirming) {
      return html`<p role="alert">${t(DEVICE.confirm)}</p>
        <button @click=${() => this.answerConfirmation(true)}>${t(DEVICE.goAhead)}</button>
        <button data-focus @click=${() => this.answerConfirmation(false)}>
          ${t(DEVICE.cancel)}
        </button>`;
    }
    return html`<button data-focus @click=${() => port.disconnect()}>
        ${t(DEVICE.disconnect)}
      </button>
      <button @click=${() => (this.isConfirming = true)}>${t(DEVICE.install)}</button>`;
  }

  protected override render() {
    const { t, status, controller } = this;
    const isMirrored = controller.health === 'connected' || controller.health === 'noisy';
    return drawBox(
      html`
        <div class="bar" part="bar">
          <span id="title" class="title">${t(DEVICE.title)}</span>
        </div>
        <div class="content">
          ${isMirrored ? drawLcd(controller.lines.map(fitLine) as Lines, false, t) : null}
          <p class=${status in PROBLEMS ? 'trouble' : ''} part="status" role="status">
            ${{ ...t(STATUS), ...t(PROBLEMS) }[status]}
          </p>
          <div class="buttons">${this.drawControls()}</div>
        </div>
      `,
      t,
    );
  }
}
