import type { Settings } from '../packaging/project.js';

/** Each gives all three settings, so that it undoes whichever was chosen before. */
export const PRESETS = {
  practice: { pace: 'sprint', adapt: 'on', goal: '20' },
  check: { pace: 'sprint', adapt: '', goal: '' },
  classic: { pace: '', adapt: '', goal: '' },
} satisfies Record<string, Settings>;
