import { quizLadderRules, type QuizLadder } from '../../engine/quiz-ladder/rules.js';
import { topicLoader } from '../../ui/question/topic-loader.js';
import type { BrowserRules } from '../definition.js';

export const rules: BrowserRules<QuizLadder> = {
  createGame: quizLadderRules,
  topics: topicLoader(({ deck }) => deck.families),
};
