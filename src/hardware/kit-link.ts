import { unpredictableText } from '../engine/random.js';
import { fitLine, frame, LineReader, type Heard, type Lines } from './protocol.js';

export type Button = 'red' | 'green' | 'reset';

export type Health = 'calling' | 'connected' | 'noisy' | 'quiet' | 'other-sketch' | 'other-version';

export interface LinkEnds {
  write(bytes: Uint8Array): void;
  /** What the LCD should show now. */
  lines(): Lines;
  onPress(button: Button): void;
  onHealth(health: Health): void;
}

const CALL_MS = 500;
/** Long enough for a bootloader to give way to the sketch. */
const CALLS_UNANSWERED = 8;
/** The kit speaks every second. */
const SILENCE_MS = 2500;
/** So many sound lines in a row end a warning about noise. */
const CLEAN_RUN = 5;

/** The computer's end of the protocol, over any stream of bytes. */
export class KitLink {
  private readonly reader = new LineReader();
  private token = '';
  /** The kit has repeated the token, so whatever it says now is no leftover from before. */
  private isUp = false;
  private hasBeenUp = false;
  /** It has been up since it last booted. A bootloader's silence does not undo this. */
  private isArmed = false;
  private presses = 0;
  private cleanRun = CLEAN_RUN;
  private sent = '';
  private timer?: ReturnType<typeof setTimeout>;
  private isOtherVersion = false;

  constructor(private readonly ends: LinkEnds) {}

  open(): void {
    this.ends.onHealth('calling');
    this.callAfresh();
  }

  /** With a goodbye, the kit stands alone at once. */
  close(saysGoodbye: boolean): void {
    clearTimeout(this.timer);
    if (saysGoodbye) this.write(frame('BYE'));
  }

  hear(bytes: Uint8Array): void {
    for (const heard of this.reader.take(bytes)) this.heed(heard);
  }

  refresh(isDue = false): void {
    const message = frame(`SHOW ${this.token} ${this.ends.lines().map(fitLine).join('')}`);
    if (isDue || (this.isUp && message !== this.sent)) this.write((this.sent = message));
  }

  private write(text: string): void {
    this.ends.write(new TextEncoder().encode(text));
  }

  private callAfresh(): void {
    [this.token, this.isUp, this.presses] = [unpredictableText().slice(-4), false, 0];
    this.call(0);
  }

  private call(unanswered: number): void {
    const silence = this.hasBeenUp ? 'quiet' : 'other-sketch';
    if (unanswered === CALLS_UNANSWERED && !this.isOtherVersion) this.ends.onHealth(silence);
    this.after(CALL_MS, () => this.call(unanswered + 1));
    this.refresh(true);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private heed(heard: Heard): void {
    if (heard.is === 'boot') {
      // Opening the port resets the board too, but that comes before the kit has answered.
      if (!this.isArmed) return this.refresh(true);
      this.isUp = this.isArmed = false;
      this.ends.onPress('reset');
      this.callAfresh();
    } else if (heard.is === 'keys') {
      if (heard.token === this.token) this.heedKeys(heard.count, heard.presses);
    } else if (heard.is === 'other-version') {
      this.isOtherVersion = true;
      this.ends.onHealth(heard.is);
    } else if (this.isUp) {
      this.cleanRun = 0;
      this.ends.onHealth('noisy');
    }
  }

  private heedKeys(count: number, presses: string): void {
    // The count is 16 bits wide. It falls only if the kit gave up on a page that was held up.
    const unheard = ((count - this.presses) << 16) >> 16;
    if (unheard < 0) return this.callAfresh();
    this.isUp = this.hasBeenUp = this.isArmed = true;
    if (++this.cleanRun >= CLEAN_RUN) this.ends.onHealth('connected');
    this.after(SILENCE_MS, () => this.callAfresh());
    if (unheard > 0) {
      this.presses = count;
      for (const press of presses.slice(-unheard))
        this.ends.onPress(press === 'G' ? 'green' : 'red');
    }
    // Answering each beat, not a timer, keeps the link alive in a throttled tab.
    this.refresh(true);
  }
}
