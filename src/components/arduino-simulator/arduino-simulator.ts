import { html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Button } from '../../hardware/kit-link.js';
import { drawLcd, kitStyles } from '../../hardware/lcd.js';
import type { Lines } from '../../hardware/protocol.js';
import { DeviceController } from '../../runtime/kit/device-controller.js';
import { drawBox } from '../../ui/frame/box.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import type { FromKit, ToKit } from './machine/messages.js';
import { spawnWorker } from './machine/spawn.js';
import { simulatorStyles } from './styles.js';
import { SIMULATOR } from './wording.js';

const BUTTONS: Button[] = ['red', 'green', 'reset'];

/**
 * The kit's real firmware on a simulated board. It stands in for `<arduino-device>`, or alone runs
 * turns of Escape for a printed board.
 *
 * @tag arduino-simulator
 * @csspart frame - The whole element.
 * @csspart bar - The title bar.
 * @csspart lcd - The LCD.
 * @csspart button - Each of the three buttons.
 */
export class ArduinoSimulator extends LocalizedElement {
  static override styles = [theme, kitStyles, simulatorStyles];

  @state() private lines: Lines = ['', ''];
  @state() private hasFailed = false;
  @state() private isInView = false;

  private readonly controller = new DeviceController(this);
  private worker?: Worker;
  private isRunning = false;
  private observer?: IntersectionObserver;

  override connectedCallback() {
    super.connectedCallback();
    this.observer = new IntersectionObserver((entries) => {
      this.isInView = entries.at(-1)!.isIntersecting;
    });
    this.observer.observe(this);
    document.addEventListener('visibilitychange', this.syncWithPage);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.observer?.disconnect();
    document.removeEventListener('visibilitychange', this.syncWithPage);
    // An element that is only being moved is back before this runs, and its kit keeps the turn in play.
    queueMicrotask(() => {
      if (!this.isConnected) this.switchOff();
    });
  }

  protected override updated() {
    this.syncWithPage();
  }

  /** The kit runs only while it can be seen, and is linked only while a game wants it. */
  private readonly syncWithPage = () => {
    const runs = this.isInView && this.isConnected && !document.hidden && !this.hasFailed;
    if (runs !== this.isRunning) {
      this.isRunning = runs;
      this.post({ runs });
    }
    const isWanted = runs && !!this.controller.game;
    if (isWanted && !this.controller.isOpen)
      this.controller.open((serial) => this.post({ serial }));
    // At rest the kit's clock stops too, so it does not notice the computer's silence.
    if (!isWanted) this.controller.close(runs);
  };

  private switchOff(): void {
    this.controller.close(false);
    this.worker?.terminate();
    this.worker = undefined;
    this.isRunning = false;
    this.isInView = false;
  }

  private startWorker(): Worker {
    const worker = spawnWorker();
    worker.onerror = () => {
      this.hasFailed = true;
    };
    worker.onmessage = ({ data }: MessageEvent<FromKit>) => {
      if ('lines' in data) this.lines = data.lines;
      else this.controller.receive(data.serial);
    };
    return worker;
  }

  private post(message: ToKit): void {
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(message);
    } catch {
      this.hasFailed = true;
    }
  }

  private drawButton(press: Button) {
    const { t } = this;
    return html`<button class=${press} part="button" @click=${() => this.post({ press })}>
      <span class="cap"></span>
      <span>${t(SIMULATOR.buttons[press])} <small>${t(SIMULATOR.meanings[press])}</small></span>
    </button>`;
  }

  protected override render() {
    const { t } = this;
    // With a game, the game does the announcing.
    const kit = html`${drawLcd(this.lines, !this.controller.isOpen, t)}
      <div class="keys">${BUTTONS.map((button) => this.drawButton(button))}</div>`;
    return drawBox(
      html`
        <div class="bar" part="bar">
          <span id="title" class="title">${t(SIMULATOR.title)}</span>
        </div>
        <div class="content">
          ${this.hasFailed ? html`<p role="alert">${t(SIMULATOR.noWorker)}</p>` : kit}
        </div>
      `,
      t,
    );
  }
}
