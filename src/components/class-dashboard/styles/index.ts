import { largeScreensStyles } from './large-screens.js';
import { layoutStyles } from './layout.js';
import { leaderboardStyles } from './leaderboard.js';
import { progressBarStyles } from './progress-bar.js';
import { resultsSectionStyles } from './results-section.js';
import { tablesStyles } from './tables.js';

export const dashboardStyles = [
  layoutStyles,
  tablesStyles,
  progressBarStyles,
  leaderboardStyles,
  resultsSectionStyles,
  largeScreensStyles,
];
