import { QUESTION_PROVIDER } from '../questions/provider.js';
import { quizLadderRules } from './rules.js';

export const quizLadderGame = quizLadderRules(QUESTION_PROVIDER);
