import { quizLadderRules, type QuizLadder } from '../../engine/quiz-ladder/rules.js';
import type { BrowserRules } from '../definition.js';

export const rules: BrowserRules<QuizLadder> = { createGame: quizLadderRules };
