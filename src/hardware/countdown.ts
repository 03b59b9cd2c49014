import { fill } from '../engine/phrase.js';
import { timeShown, type QuestionClock } from '../engine/questions/timing.js';
import type { KitScreen } from './script.js';
import { KIT } from './wording.js';

export function countdown(clock: QuestionClock, now: number): KitScreen {
  const seconds = Math.max(0, Math.ceil(timeShown(clock, now) / 1000));
  return { lines: [fill(KIT.secondsLeft, { seconds }), KIT.answer], ticks: true };
}
