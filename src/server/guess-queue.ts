import { randomInt } from 'node:crypto';
import type { Limits } from './limits.js';
import { Refusal } from './refusal.js';

interface Guess {
  code: string;
  resolve(): void;
  reject(refusal: Refusal): void;
}

/**
 * Lets an address try codes at a steady rate. They are drawn by lot, and all who wait with the drawn
 * code go together. So a class, which types one code thirty times, gets past a pupil who floods.
 */
export class GuessQueue {
  private waiting: Guess[] = [];

  constructor(private readonly limits: Pick<Limits, 'guessMs' | 'waitingGuesses'>) {}

  /** Resolves when the code may be looked up. */
  wait(code: string): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.waiting.length) this.drawSoon();
      this.waiting.push({ code, resolve, reject });
      if (this.waiting.length <= this.limits.waitingGuesses) return;
      const [dropped] = this.waiting.splice(randomInt(this.waiting.length), 1);
      dropped!.reject(new Refusal('tooManyGuesses'));
    });
  }

  private drawSoon(): void {
    setTimeout(() => this.draw(), this.limits.guessMs).unref();
  }

  private draw(): void {
    const { code } = this.waiting[randomInt(this.waiting.length)]!;
    for (const guess of this.waiting) if (guess.code === code) guess.resolve();
    this.waiting = this.waiting.filter((guess) => guess.code !== code);
    if (this.waiting.length) this.drawSoon();
  }
}
