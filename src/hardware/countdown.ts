import { timeShown, type QuestionClock } from '../engine/questions/timing.js';
import type { Translator } from '../engine/translator.js';
import type { KitScreen } from './script.js';
import { KIT } from './wording.js';

/** The kit's screen while a timed question is open. */
export function countdown(clock: QuestionClock, now: number, t: Translator): KitScreen {
  const seconds = Math.max(0, Math.ceil(timeShown(clock, now) / 1000));
  return { lines: [t(KIT.secondsLeft, { seconds }), t(KIT.answer)], ticks: true };
}
