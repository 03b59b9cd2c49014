import { latest, type Compaction } from '../compaction.js';
import { GameError } from '../errors.js';
import { fingerprint } from '../hash.js';
import { compactQuestions, expandQuestions } from '../questions/compaction.js';
import { given } from '../settings.js';
import { withSprintCompaction, type TrackCompaction } from '../sprint/compaction.js';
import type { EscapeMap } from './map.js';
import { readMap } from './read-map.js';
import type { Escape } from './rules.js';
import type { EscapeOptions } from './settings.js';
import { answerersOf, type EscapeHappening } from './state.js';
import type { EscapeTrack } from './track.js';
import { WORDING } from './wording.js';

/** How many entries of the log are kept. A log of one would be taken for a game just begun. */
const LOG = { least: 2, aStep: 8 };
/** Every built-in map is smaller, so only a page's own map is ever left to the page. */
const MOST_SQUARES_KEPT = 1000;
/** A large map is saved as this and its fingerprint, and read again from the page. */
const MAP_MARK = 'map:';

const nameOf = (map: EscapeMap) => MAP_MARK + fingerprint(map.join('\n'));
const mapIn = (options: EscapeOptions) => readMap(given(options, 'map'), '');

const withoutText = (happening: EscapeHappening): EscapeHappening =>
  happening.type === 'answer'
    ? { ...happening, question: { ...happening.question, prompt: '' }, response: '' }
    : happening;

function compactMap(state: { map: EscapeMap }, options: EscapeOptions): void {
  const { map } = state;
  if (map.join('').length > MOST_SQUARES_KEPT && nameOf(map) === nameOf(mapIn(options)))
    state.map = [nameOf(map)];
}

function expandMap(state: { map: EscapeMap }, options: EscapeOptions): void {
  const [name] = state.map;
  if (!name!.startsWith(MAP_MARK)) return;
  state.map = mapIn(options);
  if (nameOf(state.map) !== name) throw new GameError('bad-save', WORDING.otherMap);
}

const classic: Compaction<Escape> = {
  compact(state, detail, options, t) {
    state.log = latest(state.log, LOG.least + detail * LOG.aStep).map(withoutText);
    compactQuestions(answerersOf(state), detail, options.questionBank, t);
    compactMap(state, options);
  },
  expand(state, options) {
    expandQuestions(answerersOf(state), options.questionBank);
    expandMap(state, options);
  },
};

const ofTrack: TrackCompaction<EscapeTrack> = {
  compact(state, _detail, options) {
    for (const survivor of state.survivors) survivor.trail = [];
    compactMap(state, options);
  },
  expand: expandMap,
};

export const compaction = withSprintCompaction(classic, ofTrack);
