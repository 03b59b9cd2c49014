import { solutionStyles } from '../../../ui/question/solution.js';
import { cheerStyles } from '../../../ui/sprint/cheers.js';
import { tokenStyles } from '../../../ui/sprint/tokens.js';
import { largeScreensStyles } from './large-screens.js';
import { layoutStyles } from './layout.js';
import { leaderboardStyles } from './leaderboard.js';
import { progressBarStyles } from './progress-bar.js';
import { projectorStyles } from './projector.js';
import { resultsSectionStyles } from './results-section.js';
import { sprintStyles } from './sprint.js';
import { tablesStyles } from './tables.js';

export const dashboardStyles = [
  layoutStyles,
  tablesStyles,
  progressBarStyles,
  leaderboardStyles,
  resultsSectionStyles,
  sprintStyles,
  tokenStyles,
  cheerStyles,
  solutionStyles,
  projectorStyles,
  largeScreensStyles,
];
