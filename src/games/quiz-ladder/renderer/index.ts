import { html } from 'lit';
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import type { GameRenderer } from '../../../ui/scene.js';
import { beats } from './beats.js';
import './play-screen.js';

export const renderer: GameRenderer<QuizLadder> = {
  beats,
  draw: (scene) => html`<chalk-quiz-ladder .scene=${scene}></chalk-quiz-ladder>`,
  limitMs: (view) => view.limitMs,
};
