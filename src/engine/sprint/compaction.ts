// Makes a sprint's save small. Its grade, and what is due to come back, are never dropped.
import type { Compaction } from '../compaction.js';
import type { GameTypes } from '../game.js';
import { fingerprint } from '../hash.js';
import { isSprint } from '../pace.js';
import { compactQuestions, expandQuestions, type Compactable } from '../questions/compaction.js';
import type { Bank } from '../questions/question.js';
import type { Runner, SprintState } from './state.js';
import type { TrackTypes } from './track.js';

/** Hundreds of ids would not fit, so the questions that were seen are kept as places in the bank. */
interface PackedRunner extends Runner {
  /** Each step is from the place of one seen question to that of the next. */
  packedSeen?: { bank: string; steps: number[] };
}

const nameOf = (bank: Bank) => fingerprint(bank.map(({ id }) => id).join());

function packSeen(runner: PackedRunner, bank: Bank): void {
  const seen = new Set(runner.deck.seen);
  if (!seen.size || runner.packedSeen) return;
  const places = bank.flatMap(({ id }, place) => (seen.has(id) ? place : []));
  const steps = places.map((place, at) => place - (places[at - 1] ?? 0));
  runner.packedSeen = { bank: nameOf(bank), steps };
  runner.deck.seen = runner.deck.seen.slice(-1);
}

/** Places mean nothing in a bank that has been changed, whose questions then count as new. */
function unpackSeen(runner: PackedRunner, bank: Bank): void {
  const { packedSeen, deck } = runner;
  delete runner.packedSeen;
  if (packedSeen?.bank !== nameOf(bank)) return;
  let place = 0;
  const ids = packedSeen.steps.map((step) => bank[(place += step)]!.id);
  deck.seen = [...ids.filter((id) => !deck.seen.includes(id)), ...deck.seen];
}

function compactableOf(runner: Runner): Compactable {
  const { phase, deck } = runner;
  return {
    pupil: runner,
    deck,
    attempt: phase.is === 'wait' ? { is: 'feedback' } : phase,
    withdraw() {
      runner.phase = { is: 'due' };
    },
  };
}

/** How a track's own state is made small, where it can be large. */
export interface TrackCompaction<T extends TrackTypes> {
  compact(state: T['state'], detail: number, options: T['options']): void;
  expand?(state: T['state'], options: T['options']): void;
}

/** Adds the sprint's compaction to a game's classic one. */
export function withSprintCompaction<Classic extends GameTypes, T extends TrackTypes>(
  classic: Compaction<Classic>,
  ofTrack?: TrackCompaction<T>,
): Compaction<Classic> {
  const asSprint = (state: object) => (isSprint(state) ? (state as SprintState<T>) : undefined);
  return {
    compact(state, detail, options, t) {
      const sprint = asSprint(state);
      if (!sprint) return classic.compact(state, detail, options, t);
      const { questionBank: bank = [] } = options;
      for (const runner of sprint.runners) packSeen(runner, bank);
      compactQuestions(sprint.runners.map(compactableOf), detail, bank, t);
      ofTrack?.compact(sprint.track, detail, options);
    },
    expand(state, options) {
      const sprint = asSprint(state);
      if (!sprint) return classic.expand?.(state, options);
      const { questionBank: bank = [] } = options;
      for (const runner of sprint.runners) unpackSeen(runner, bank);
      expandQuestions(sprint.runners.map(compactableOf), bank);
      ofTrack?.expand?.(sprint.track, options);
    },
  };
}
