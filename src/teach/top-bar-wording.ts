import { wording } from '../engine/phrase.js';

export const TOP_BAR = wording('topBar', {
  label: 'Teacher’s pages',
  play: 'Play now',
  classes: 'Classes',
  library: 'Library',
  builder: 'Builder',
  home: 'Home',
  guide: 'Guide',
});
