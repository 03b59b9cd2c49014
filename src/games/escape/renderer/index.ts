import { html } from 'lit';
import type { Escape } from '../../../engine/escape/rules.js';
import type { GameRenderer } from '../../../ui/scene.js';
import { owesLastLine } from '../call/last-line.js';
import { beats } from './beats.js';
import './play-screen.js';
import { SCREEN } from './wording.js';

export const renderer: GameRenderer<Escape> = {
  beats,
  draw: (scene) => html`<chalk-escape .scene=${scene}></chalk-escape>`,
  // The winner's last line has still to be sent.
  drawEnding: (scene) => ({
    under: scene.view.call && html`<chalk-call .scene=${scene}></chalk-call>`,
  }),
  warnBeforeLeaving: (scene) => (owesLastLine(scene) ? scene.t(SCREEN.unsentLine) : undefined),
  isSpreadOut: ({ call }) => !!call,
  print: async ({ map }, t, root) =>
    (await import('../print/index.js')).printPaperGame(map, root, t),
  limitMs: ({ limitMs }) => limitMs,
  loadRest: () => import('../cards-and-battles/index.js'),
  loadFor: ({ call }) => (call ? import('../call/call.js') : undefined),
  asksQuestions: (view) => view.asksQuestions,
};
