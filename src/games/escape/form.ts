import { readMap } from '../../engine/escape/read-map.js';
import type { GameForm } from '../definition.js';
import { drawPicture } from './art/map.js';
import { DESIGNER, FIELDS, OWN_LAYOUT, QUESTIONS, SIZES } from './form-wording.js';

const EXAMPLE_MAP = 'S...?...FF...?..\n..MM....FF..LL..\n?.MM..?.....LL.?\n.......RR......V';

export const form: GameForm = {
  summary: DESIGNER.games['escape-board'],
  drawThumbnail: (t) => drawPicture(readMap('short', ''), t),
  alone: SIZES.alone['escape-board'],
  questionsNote: QUESTIONS.optional,
  fields: {
    map: { ...FIELDS.map, isMain: true, own: { ...OWN_LAYOUT.map, example: EXAMPLE_MAP, rows: 6 } },
  },
};
