import { ENGLISH } from '../../translator.js';
import { markOwn } from '../marking/own/index.js';
import type { Prose } from '../prose.js';
import type { TypedInKey } from '../question.js';
import { fail } from './faults.js';

/** The answers and choices that may be made or marked, and the products of terms in marking them. */
const MOST = { answers: 300, products: 2000 };

/** Marks the answers that a draw makes, and gives the draw up once that has been too much work. */
export class Checker {
  private answers = 0;
  private readonly effort = { products: 0 };

  /** How much of what it may do it has done, from 0 to 1. */
  get shareUsed(): number {
    return Math.max(this.answers / MOST.answers, this.effort.products / MOST.products);
  }

  count(answers: number): void {
    this.answers += answers;
    if (this.shareUsed > 1) fail('tooMuchWork');
  }

  isRight(key: TypedInKey, text: string, prompt: Prose = []): boolean {
    try {
      const marked = markOwn(key, text, { prompt, t: ENGLISH, effort: this.effort });
      this.count('written' in key ? (key.written?.length ?? 1) : 1);
      return 'correct' in marked && marked.correct;
    } catch (error) {
      // The marking throws this for a key that it cannot read.
      if (error instanceof RangeError) return false;
      throw error;
    }
  }
}
