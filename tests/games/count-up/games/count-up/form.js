import { COUNT_UP } from './wording.js';

export const form = {
  summary: COUNT_UP.tagline,
  drawThumbnail: () => '1, 2, 3…',
  alone: COUNT_UP.alone,
  fields: { target: { ...COUNT_UP.target, isMain: true } },
};
