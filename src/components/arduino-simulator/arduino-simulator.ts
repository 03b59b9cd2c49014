import { html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Button } from '../../hardware/kit-link.js';
import { drawLcd, kitStyles } from '../../hardware/lcd.js';
import type { Lines } from '../../hardware/protocol.js';
import { DeviceController } from '../../runtime/kit/device-controller.js';
import { box } from '../../ui/frame/box.js';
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
  private runs = false;
  private observer?: IntersectionObserver;

  override connectedCallback() {
    super.connectedCallback();
    this.observer = new IntersectionObserver(
      (sightings) => (this.isInView = sightings.at(-1)!.isIntersecting),
    );
    this.observer.observe(this);
    document.addEventListener('visibilitychange', this.attend);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.observer?.disconnect();
    document.removeEventListener('visibilitychange', this.attend);
    // An element that is only being moved is back before this runs, and keeps its turn.
    queueMicrotask(() => this.isConnected || this.switchOff());
  }

  protected override updated() {
    this.attend();
  }

  /** The kit runs only while it can be seen, and is linked only while a game wants it. */
  private readonly attend = () => {
    const runs = this.isInView && this.isConnected && !document.hidden && !this.hasFailed;
    if (runs !== this.runs) this.post({ runs: (this.runs = runs) });
    const isWanted = runs && !!this.controller.game;
    if (isWanted && !this.controller.isOpen)
      this.controller.open((serial) => this.post({ serial }));
    // At rest the kit's clock stops too, so it does not notice the computer's silence.
    if (!isWanted) this.controller.close(runs);
  };

  private switchOff(): void {
    this.controller.close(false);
    this.worker?.terminate();
    [this.worker, this.runs, this.isInView] = [undefined, false, false];
  }

  private post(message: ToKit): void {
    try {
      this.worker ??= Object.assign(spawnWorker(), {
        onerror: () => (this.hasFailed = true),
        onmessage: ({ data }: MessageEvent<FromKit>) =>
          'lines' in data ? (this.lines = data.lines) : this.controller.hear(data.serial),
      });
      this.worker.postMessage(message);
    } catch {
      this.hasFailed = true;
    }
  }

  private drawButton(press: Button) {
    return html`<button class=${press} part="button" @click=${() => this.post({ press })}>
      <span class="cap"></span>
      <span
        >${this.t(SIMULATOR.buttons[press])}
        <small>${this.t(SIMULATOR.meanings[press])}</small></span
      >
    </button>`;
  }

  protected override render() {
    // With a game, the game does the announcing.
    const kit = html`${drawLcd(this.lines, !this.controller.isOpen, this.t)}
      <div class="keys">${BUTTONS.map((button) => this.drawButton(button))}</div>`;
    return box(
      html`
        <div class="bar" part="bar">
          <span id="title" class="title">${this.t(SIMULATOR.title)}</span>
        </div>
        <div class="content">
          ${this.hasFailed ? html`<p role="alert">${this.t(SIMULATOR.noWorker)}</p>` : kit}
        </div>
      `,
      this.t,
    );
  }
}
