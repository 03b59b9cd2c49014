import { html } from 'lit';
import { escapeRules, type Escape } from '../../../engine/escape/rules.js';
import {
  awaitsQuestions,
  LAZY_PROVIDER,
  loadQuestions,
} from '../../../ui/question/lazy-provider.js';
import type { GameRenderer } from '../../../ui/scene.js';
import { owesLastLine } from '../call/last-line.js';
import { beats } from './beats.js';
import './stage.js';
import { STAGE } from './wording.js';

export const renderer: GameRenderer<Escape> = {
  game: escapeRules(LAZY_PROVIDER),
  beats,
  draw: (scene) => html`<chalk-escape .scene=${scene}></chalk-escape>`,
  // The winner's last line has still to be sent.
  drawEnding: (scene) => ({
    under: scene.view.call && html`<chalk-call .scene=${scene}></chalk-call>`,
  }),
  warnBeforeLeaving: (scene) => (owesLastLine(scene) ? scene.t(STAGE.unsentLine) : undefined),
  isSpreadOut: ({ call }) => !!call,
  print: async ({ map }, t, root) => (await import('../print/index.js')).printKit(map, root, t),
  limitMs: ({ limitMs }) => limitMs,
  loadRest: () => import('../luck/index.js'),
  awaitsRest: awaitsQuestions,
  loadFor: ({ call, asksQuestions }) =>
    Promise.all([call && import('../call/call.js'), asksQuestions && loadQuestions()]),
};
