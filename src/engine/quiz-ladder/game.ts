import { QUESTION_PROVIDER } from '../questions/provider.js';
import { withSprint, type HappeningOf } from '../sprint/both-paces.js';
import { sprintRules } from '../sprint/rules.js';
import { quizLadderRules } from './rules.js';
import { ladderTrack } from './track.js';

export const quizLadderGame = withSprint(
  quizLadderRules(QUESTION_PROVIDER),
  sprintRules(ladderTrack, QUESTION_PROVIDER),
);

export type Happening = HappeningOf<typeof quizLadderGame>;
