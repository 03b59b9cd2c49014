import { Random } from '../../random.js';
import type { BankQuestion } from '../question.js';
import { dealTemplate } from './deal.js';

/** Deals a template so many times. None repeats until all have been dealt, and a seed gives the same. */
export function samplesOf(question: BankQuestion, count: number, seed = ''): BankQuestion[] {
  const random = Random.seeded(question.id + seed, 'samples');
  const asked = new Set<string>();
  return Array.from({ length: count }, () => {
    const dealt = dealTemplate(question, random, asked);
    // Looking for a new one is slow once there is none, so a new round begins.
    if (asked.has(dealt.id)) asked.clear();
    asked.add(dealt.id);
    return dealt;
  });
}
