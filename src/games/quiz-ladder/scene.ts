import type { QuizLadder } from '../../engine/quiz-ladder/rules.js';
import type { Scene } from '../../ui/scene.js';

export type LadderScene = Scene<QuizLadder>;
