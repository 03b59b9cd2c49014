import type { GameForm } from '../definition.js';
import { drawTarget } from './art/tiles.js';
import { DESIGNER, FIELDS, QUESTIONS, SIZES } from './form-wording.js';

export const form: GameForm = {
  summary: DESIGNER.games['tile-puzzle'],
  drawThumbnail: () => drawTarget('ABCDEFDEACBFAEDCBAFCDEBAF'),
  alone: SIZES.alone['tile-puzzle'],
  questionsNote: QUESTIONS.none,
  sharesTrack: true,
  fields: {
    ...FIELDS,
    difficulty: { ...FIELDS.difficulty, isMain: true },
    hints: { ...FIELDS.hints, isMain: true, isClassicOnly: true },
    mode: { ...FIELDS.mode, isClassicOnly: true },
    'par-range': { ...FIELDS['par-range'], isClassicOnly: true },
  },
};
