import { isSprint } from '../../engine/pace.js';
import { given } from '../../engine/settings.js';
import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import { OPTIONS, readSettings, SEATING } from '../../engine/tile-puzzle/settings.js';
import { DIFFICULTY_NAMES } from '../../ui/high-scores/wording.js';
import type { GameDefinition } from '../definition.js';
import { CHOICES, POINTS, TILE_PUZZLE, TITLES } from './wording.js';

const tag = 'tile-puzzle';

export const tilePuzzleDefinition: GameDefinition<TilePuzzle> = {
  tag,
  words: { ...TILE_PUZZLE, title: TITLES[tag], points: POINTS[tag] },
  seating: SEATING,
  options: OPTIONS,
  actionFields: { gap: { longest: 1 }, tiles: { min: 1, max: 10 }, response: 'response' },
  features: {
    questions: 'never',
    turns: false,
    solo: true,
    highScores: true,
    raceFigures: ['moves', 'seconds'],
    link: 'deal',
  },
  choices(options) {
    const isOpen = (...names: string[]) => names.every((name) => !given(options, name));
    const difficulty = { name: 'difficulty', label: CHOICES.difficulty, options: DIFFICULTY_NAMES };
    const mode = { name: 'mode', label: CHOICES.mode, options: CHOICES.modes, people: 2 };
    return [
      ...(isOpen('difficulty', 'deal', 'par-range') ? [difficulty] : []),
      ...(isOpen('mode') && !isSprint(options) ? [mode] : []),
    ];
  },
  preview(options, seed, t) {
    const { seats } = readSettings(options, seed, t);
    return { seats, takesComputers: true, asksQuestions: false };
  },
  load: {
    cover: async () => (await import('./cover.js')).cover,
    rules: async () => (await import('./rules.js')).rules,
    renderer: async () => (await import('./renderer/index.js')).renderer,
    form: async () => (await import('./form.js')).form,
    serverRules: async () => (await import('../../engine/tile-puzzle/server-rules.js')).serverRules,
    sprint: async () => (await import('./sprint/index.js')).sprint,
    prediction: async () => (await import('../../engine/tile-puzzle/prediction.js')).prediction,
    compaction: async () => (await import('../../engine/tile-puzzle/compaction.js')).compaction,
    kit: async () => (await import('./kit/script.js')).script,
  },
};
