import { html } from 'lit';
import { quizLadderRules, type QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import type { GameRenderer } from '../../../ui/scene.js';
import {
  awaitsQuestions,
  LAZY_PROVIDER,
  loadQuestions,
} from '../../../ui/question/lazy-provider.js';
import { beats } from './beats.js';
import './stage.js';

export const renderer: GameRenderer<QuizLadder> = {
  game: quizLadderRules(LAZY_PROVIDER),
  beats,
  draw: (scene) => html`<chalk-quiz-ladder .scene=${scene}></chalk-quiz-ladder>`,
  limitMs: (view) => view.limitMs,
  loadRest: loadQuestions,
  awaitsRest: awaitsQuestions,
};
