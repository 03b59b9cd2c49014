import { QUESTION_PROVIDER } from '../questions/provider.js';
import { withSprint, type HappeningOf } from '../sprint/both-paces.js';
import { sprintRules } from '../sprint/rules.js';
import { escapeRules } from './rules.js';
import { escapeTrack } from './track.js';

export const escapeGame = withSprint(
  escapeRules(QUESTION_PROVIDER),
  sprintRules(escapeTrack, QUESTION_PROVIDER),
);

export type Happening = HappeningOf<typeof escapeGame>;
