import { currentLanguage, ENGLISH } from '../engine/language.js';
import { isPlainEnglish } from '../engine/phrase.js';

export const percentText = (share: number) =>
  isPlainEnglish()
    ? `${Math.round(share * 100)}%`
    : share.toLocaleString(currentLanguage().tag, { style: 'percent' });

/** English has many ways to write a date, and the browser knows its user's. */
export const whenText = (ms: number) =>
  new Date(ms).toLocaleString(currentLanguage() === ENGLISH ? [] : currentLanguage().tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
