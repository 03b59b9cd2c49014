import { ENGLISH, type Translator } from '../engine/translator.js';

/** `share` is from 0 to 1. Plain English does without `Intl`, which is slow to start. */
export const percentText = (share: number, t: Translator) =>
  t.tag === 'en'
    ? `${Math.round(share * 100)}%`
    : share.toLocaleString(t.tag, { style: 'percent' });

/** Writes a date and time. English has many ways to write a date, and the browser knows its user's. */
export const whenText = (ms: number, t: Translator) =>
  new Date(ms).toLocaleString(t === ENGLISH ? [] : t.tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
