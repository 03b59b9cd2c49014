// What `check` and `topics` share, as both list questions.
import { ENGLISH } from '../engine/translator.js';
import { CLI } from './wording.js';

export interface Listing {
  asJson: boolean;
  /** How many dealings of each question to list. */
  samples?: number;
}

const MOST_SAMPLES = 10_000;

export function listingOf({ json, samples }: { json?: boolean; samples?: string }): Listing {
  if (samples === undefined) return { asJson: !!json };
  const count = /^\d+$/.test(samples) ? Number(samples) : 0;
  if (count < 1 || count > MOST_SAMPLES)
    throw new Error(ENGLISH.fill(CLI.badSamples, { max: MOST_SAMPLES }));
  return { asJson: !!json, samples: count };
}

export function lineOf(question: { kind: string; prompt: string; answers: string[] }, at: number) {
  const { kind, prompt, answers } = question;
  return ENGLISH.fill(CLI.question, { number: at + 1, kind, prompt, answers: answers.join(' | ') });
}
