import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import type { Scene } from '../../ui/scene.js';

export type PuzzleScene = Scene<TilePuzzle>;
