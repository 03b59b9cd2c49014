// A match is played at one of two paces. This is all that a classic game needs to know of the other.
import { readOption, SPRINT_OPTIONS } from './options.js';
import { given } from './settings.js';

export type Pace = 'classic' | 'sprint';

/** What a game that has a sprint accepts. */
export interface PaceOptions {
  pace?: Pace;
  /** In a sprint, the number of right answers that earns full marks. */
  goal?: number | string;
  /** In a sprint, the questions follow each pupil. */
  adapt?: boolean | string;
  /**
   * In a sprint on one screen, people take turns, one question each.
   * @internal
   */
  sharedScreen?: boolean;
}

/** Throws a `bad-setting` error for a pace that there is not. */
export const readPace = (options: object): Pace => readOption(options, SPRINT_OPTIONS, 'pace');

/** Takes options, a state or a view, as a sprint's all name its pace. */
export const isSprint = (holder: object) =>
  String(given(holder, 'pace')).toLowerCase() === 'sprint';

/** Tells without reading it. A name or a question cannot match, as its quotes would be escaped. */
export const isSprintSave = (saved: unknown) => String(saved).includes('"pace":"sprint"');
