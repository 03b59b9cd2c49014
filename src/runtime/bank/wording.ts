import { wording } from '../../engine/phrase.js';

export const BANK = wording('filePicker', {
  choose: 'Use your own questions…',
  forget: 'Stop using this file',
});
