// Words the figures that a game reports for a pupil, such as `{ right: 3, asked: 4 }`. A game may
// report any figures or none. The sets that are known here have sentences of their own.
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import type { RoundResult } from '../../protocol/messages.js';
import { FIGURES } from '../../ui/results/wording.js';
import { minutesAndSeconds } from '../../ui/time-text.js';
import { COLUMNS, LEADERS } from './wording.js';

/** A figure that has no wording is labelled by its name, so that `pairsFound` is “Pairs found”. */
export function figureLabel(name: string, t: Translator): string {
  const labels = [COLUMNS.figures, FIGURES].find((each) => Object.hasOwn(each, name));
  if (labels) return t(labels[name]!);
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Says in one line how a pupil is doing. With no figures, that is how far they have got. */
export function describeFigures(
  { figures = {}, progress = 0 }: Pick<RoundResult, 'figures' | 'progress'>,
  t: Translator,
): string {
  const has = (...names: string[]) => names.every((name) => name in figures);
  if (has('right', 'asked')) return t(LEADERS.answers, figures);
  if (has('moves', 'seconds'))
    return t(LEADERS.solved, { ...figures, time: minutesAndSeconds(1000 * figures.seconds!) });
  if (has('moves', 'inPlace')) return t(LEADERS.sliding, figures);
  if (has('stepsLeft')) return t(LEADERS.steps, figures);
  const listed = Object.entries(figures).map(
    ([name, value]) => `${figureLabel(name, t)}: ${t.number(value)}`,
  );
  return listed.join(', ') || percentText(progress, t);
}

/**
 * No right answer, or a puzzle that is not solved, earns no medal, however few are ahead. In a game
 * that reports neither, rank alone decides.
 */
export const deservesMedal = ({ figures = {} }: Pick<RoundResult, 'figures'>) =>
  figures.right !== 0 && !('inPlace' in figures);
