// Decides how the end of a match is put: who is named, and whether it is celebrated.
import type { EndReason } from '../../engine/game.js';
import { percent, type Standing } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import type { Beat } from '../scene.js';
import { WORDING } from '../wording.js';
import { OUTCOME } from './outcome-wording.js';

/**
 * What is known of an ending besides its standings. A result that was stored may have none of it.
 */
export interface Circumstances {
  /** The seats that computers played. */
  computers?: number[];
  /** The one seat that this device plays, where the others play elsewhere. */
  seat?: number;
  /** The percentage that a gradebook asks of the first seat. */
  passMark?: number;
  /** A sprint is meant to run out of time, and is `won` only by someone alone who finishes it. */
  isSprint?: boolean;
}

/**
 * Where no pass mark is set, someone who plays without other people is praised from this score up.
 */
const GOOD_PERCENTAGE = 50;

const isBelow = ({ score }: Standing, percentage: number) =>
  score !== null && percent(score) < percentage;

/** The graded player, if this game's score is below the pass mark. */
function failedLearner(standings: Standing[], { passMark }: Circumstances): Standing | undefined {
  const learner = standings.find(({ player }) => player === 0);
  return learner && passMark !== undefined && isBelow(learner, passMark) ? learner : undefined;
}

/** Whether someone at this device has earned the cup, the tune and the praise. */
export function isCelebrated(
  standings: Standing[],
  reason: EndReason,
  circumstances: Circumstances = {},
): boolean {
  const { computers = [], seat, passMark, isSprint } = circumstances;
  const isFinished = isSprint ? reason !== 'quit' : reason === 'won';
  if (!isFinished || failedLearner(standings, circumstances)) return false;
  const people = standings.filter(({ player }) => !computers.includes(player));
  const peopleHere = people.filter(({ player }) => player === (seat ?? player));
  const winner = peopleHere.find(({ rank }) => rank === 1 || (isSprint && reason === 'won'));
  if (!winner) return false;
  return people.length > 1 || passMark !== undefined || !isBelow(winner, GOOD_PERCENTAGE);
}

/** Someone at a table of their own may yet be behind their class, so they are not said to win. */
function headlineOf(
  standings: Standing[],
  reason: EndReason,
  circumstances: Circumstances,
  t: Translator,
) {
  // Someone who has reached their goal has finished, wherever the computers have got to.
  const isAlone = circumstances.isSprint && reason === 'won';
  const [first, second] = standings.filter(({ player }) => !isAlone || !player);
  if (!first) return '';
  const { name, rank, score } = first;
  if (second?.rank === rank) return t(WORDING.tie);
  if (second) return t(reason === 'quit' ? WORDING.leads : WORDING.wins, { name });
  if (reason !== 'won') return '';
  return isCelebrated(standings, reason, circumstances)
    ? t(WORDING.finished, { name })
    : t(OUTCOME.finished, { name, score: percentText(score ?? 0, t) });
}

/** Says in one line how a match ended. */
export function outcomeOf(
  standings: Standing[],
  reason: EndReason,
  t: Translator,
  circumstances: Circumstances = {},
): string {
  const failed = failedLearner(standings, circumstances);
  const sentences = [
    t(WORDING.endings[reason]),
    headlineOf(standings, reason, circumstances, t),
    failed && t(OUTCOME.belowPassMark, { name: failed.name, mark: circumstances.passMark! }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Adds the outcome to a match's last beats. A bell replaces a victory tune that was not earned. */
export function withOutcome(
  beats: Beat[],
  standings: Standing[],
  reason: EndReason,
  t: Translator,
  circumstances: Circumstances,
): Beat[] {
  const tune = isCelebrated(standings, reason, circumstances) ? 'victory' : 'bell';
  return [
    ...beats.map((beat): Beat => (beat.sound === 'victory' ? { ...beat, sound: tune } : beat)),
    { words: outcomeOf(standings, reason, t, circumstances) },
  ];
}

/** Names the winner for a display with no room to say more, or nobody if a name would mislead. */
export function outrightWinnerOf(
  standings: Standing[],
  reason: EndReason,
  circumstances: Circumstances = {},
): Standing | undefined {
  const [first, second] = standings;
  if (!second) return isCelebrated(standings, reason, circumstances) ? first : undefined;
  const isOutright = reason === 'won' && first!.rank !== second.rank;
  return isOutright && failedLearner(standings, circumstances) !== first ? first : undefined;
}
