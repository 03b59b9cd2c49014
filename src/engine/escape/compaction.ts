import { latest, type Compaction } from '../compaction.js';
import { GameError } from '../errors.js';
import { fingerprint } from '../hash.js';
import { compactQuestions, expandQuestions } from '../questions/compaction.js';
import { given } from '../settings.js';
import type { EscapeMap } from './map.js';
import { readMap } from './read-map.js';
import type { Escape } from './rules.js';
import type { EscapeOptions } from './settings.js';
import { WORDING } from './wording.js';

/** A log of one entry would be taken for the opening. */
const LOG = { least: 2, aStep: 8 };
/** Every built-in map is smaller, so only a page's own map is ever left to the page. */
const MOST_SQUARES_KEPT = 1000;
const MAP_MARK = 'map:';

const nameOf = (map: EscapeMap) => MAP_MARK + fingerprint(map.join('\n'));
const mapIn = (options: EscapeOptions) => readMap(given(options, 'map'), '');

export const compaction: Compaction<Escape> = {
  compact(state, detail, options, t) {
    const { map, quiz, log } = state;
    state.log = latest(log, LOG.least + detail * LOG.aStep).map((told) =>
      told.type === 'answer'
        ? { ...told, question: { ...told.question, prompt: '' }, response: '' }
        : told,
    );
    if (quiz) compactQuestions({ state, ...quiz }, detail, t, options.questionBank);
    if (map.join('').length > MOST_SQUARES_KEPT && nameOf(map) === nameOf(mapIn(options)))
      state.map = [nameOf(map)];
  },
  expand(state, options) {
    if (state.quiz) expandQuestions({ state, ...state.quiz }, options.questionBank);
    const [name] = state.map;
    if (!name!.startsWith(MAP_MARK)) return;
    state.map = mapIn(options);
    if (nameOf(state.map) !== name) throw new GameError('bad-save', WORDING.otherMap);
  },
};
