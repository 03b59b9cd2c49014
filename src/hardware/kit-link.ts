import { unpredictableText } from '../engine/random.js';
import { fitLine, frame, LineReader, type KitMessage, type Lines } from './protocol.js';

export type Button = 'red' | 'green' | 'reset';

export type Health = 'calling' | 'connected' | 'noisy' | 'quiet' | 'other-sketch' | 'other-version';

export interface KitLinkHost {
  write(bytes: Uint8Array): void;
  /** What the LCD should show now. */
  lines(): Lines;
  onPress(button: Button): void;
  onHealth(health: Health): void;
}

const TOKEN_LENGTH = 4;
/** Until the kit answers, it is called this often. */
const CALL_MS = 500;
/** So many calls take long enough for a bootloader to give way to the sketch. */
const CALLS_UNANSWERED = 8;
/** The kit speaks every second, so after this long it is called again. */
const SILENCE_MS = 2500;
/** So many sound lines in a row end a warning about noise. */
const CLEAN_RUN = 5;

/** The computer's end of the protocol, over any stream of bytes. */
export class KitLink {
  private readonly reader = new LineReader();
  /** The kit repeats this in its answers. Each new round of calls has its own. */
  private token = '';
  /** The kit has repeated the token, so whatever it says now is no leftover from before. */
  private isUp = false;
  private hasBeenUp = false;
  /**
   * The kit has been up since it last booted, so another boot is a press of RESET. A bootloader's
   * silence does not undo this.
   */
  private isArmed = false;
  private presses = 0;
  private cleanRun = CLEAN_RUN;
  private sent = '';
  private timer?: ReturnType<typeof setTimeout>;
  private isOtherVersion = false;

  constructor(private readonly host: KitLinkHost) {}

  open(): void {
    this.host.onHealth('calling');
    this.restartCalling();
  }

  /** After a goodbye, the kit goes back to working alone at once, without waiting for a silence. */
  close(saysGoodbye: boolean): void {
    clearTimeout(this.timer);
    if (saysGoodbye) this.write(frame('BYE'));
  }

  receive(bytes: Uint8Array): void {
    for (const received of this.reader.take(bytes)) this.onMessage(received);
  }

  /** Sends the LCD's lines if they have changed, or whatever they are if `isForced`. */
  refresh(isForced = false): void {
    const message = frame(`SHOW ${this.token} ${this.host.lines().map(fitLine).join('')}`);
    if (!isForced && (!this.isUp || message === this.sent)) return;
    this.sent = message;
    this.write(message);
  }

  private write(text: string): void {
    this.host.write(new TextEncoder().encode(text));
  }

  private restartCalling(): void {
    this.token = unpredictableText().slice(-TOKEN_LENGTH);
    this.isUp = false;
    this.presses = 0;
    this.call(0);
  }

  private call(unanswered: number): void {
    const silence = this.hasBeenUp ? 'quiet' : 'other-sketch';
    if (unanswered === CALLS_UNANSWERED && !this.isOtherVersion) this.host.onHealth(silence);
    this.after(CALL_MS, () => this.call(unanswered + 1));
    this.refresh(true);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private onMessage(received: KitMessage): void {
    if (received.is === 'boot') {
      // Opening the port resets the board too, but that comes before the kit has answered.
      if (!this.isArmed) return this.refresh(true);
      this.isUp = false;
      this.isArmed = false;
      this.host.onPress('reset');
      this.restartCalling();
    } else if (received.is === 'keys') {
      if (received.token === this.token) this.onKeys(received.count, received.presses);
    } else if (received.is === 'other-version') {
      this.isOtherVersion = true;
      this.host.onHealth(received.is);
    } else if (this.isUp) {
      this.cleanRun = 0;
      this.host.onHealth('noisy');
    }
  }

  private onKeys(count: number, presses: string): void {
    // The count is 16 bits wide. It falls only if the kit gave up on a page that was held up.
    const newPresses = ((count - this.presses) << 16) >> 16;
    if (newPresses < 0) return this.restartCalling();
    this.isUp = true;
    this.hasBeenUp = true;
    this.isArmed = true;
    this.cleanRun++;
    if (this.cleanRun >= CLEAN_RUN) this.host.onHealth('connected');
    this.after(SILENCE_MS, () => this.restartCalling());
    if (newPresses > 0) {
      this.presses = count;
      for (const press of presses.slice(-newPresses))
        this.host.onPress(press === 'G' ? 'green' : 'red');
    }
    // Answering each of the kit's messages, and not a timer, keeps the link alive in a throttled tab.
    this.refresh(true);
  }
}
