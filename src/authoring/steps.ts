// The steps of designing a game, which the builder and the dashboard share.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { GAMES } from '../games/index.js';
import { problemWith, takesQuestions, takesTopics } from '../packaging/project.js';
import { icon } from '../ui/icons.js';
import { WORDING } from '../ui/wording.js';
import { drawCards, drawFilePicker } from './controls.js';
import { drawFamilies } from './families.js';
import { takeFiles } from './intake.js';
import { drawOtherDrafts } from './other-drafts.js';
import './own-questions.js';
import { drawSettings, type Purpose } from './settings-form.js';
import { DESIGNER, QUESTIONS } from './wording.js';
import { EMPTY_PILE, NEW_WORK } from './work.js';
import type { Workbench } from './workbench.js';

export const drawStep = (number: number, title: string, content: unknown) =>
  html`<section class="step" aria-labelledby="step-${number}">
    <h3 id="step-${number}"><span class="number">${number}</span> ${title}</h3>
    ${content}
  </section>`;

function drawGames(bench: Workbench) {
  const { t } = bench;
  const { destination, route, host } = bench.work;
  const startAgain = () =>
    bench.changeUndoably(
      t(DESIGNER.cleared),
      { ...NEW_WORK, destination, route, host, editing: undefined },
      EMPTY_PILE,
    );
  return html`${drawCards({
      name: 'game',
      legend: t(DESIGNER.pick),
      look: 'pictures',
      chosen: bench.work.game,
      cards: GAMES.map(({ tag, words }) => ({
        value: tag,
        title: t(words.title),
        note: t(bench.forms.get(tag)?.summary),
        picture: guard([bench.forms.get(tag)], () => bench.forms.get(tag)?.drawThumbnail(t)),
      })),
      choose: (game) => bench.change({ game: game }),
    })}
    <div class="buttons quiet">
      ${drawFilePicker(t(DESIGNER.open), (files) => takeFiles(bench, files), '.html,.htm,.zip')}
      <button @click=${startAgain}>${t(DESIGNER.startAgain)}</button>
    </div>
    ${drawOtherDrafts(bench)}`;
}

function drawQuestions(bench: Workbench) {
  const { t } = bench;
  const { game } = bench.work;
  if (!takesQuestions(game)) return html`<p class="soft">${t(QUESTIONS.none)}</p>`;
  return html`${
      takesTopics(game) ? drawFamilies(bench) : html`<p class="soft">${t(QUESTIONS.optional)}</p>`
    } <chalk-own-questions .bench=${bench}></chalk-own-questions>`;
}

export function drawDesign(bench: Workbench, purpose: Purpose) {
  const { t } = bench;
  const problem = problemWith(bench.project, !!purpose.isGraded);
  return [
    drawStep(1, t(DESIGNER.pick), drawGames(bench)),
    drawStep(2, t(DESIGNER.options), drawSettings(bench, problem, purpose)),
    drawStep(3, t(DESIGNER.questions), drawQuestions(bench)),
  ];
}

/** It goes beside whichever button uses the project. */
export function drawLeftOut({ t, leftOut, hasNothingPlayable }: Workbench) {
  const words = hasNothingPlayable ? t(DESIGNER.nothingPlayable) : leftOut;
  return words && html`<p class="caution">${words}</p>`;
}

/** It stays in view, as a file may be dropped on any part of a long page. */
export function drawMessage(bench: Workbench) {
  const { t, message } = bench;
  const noteEntry = ({ currentTarget, relatedTarget: from }: FocusEvent) => {
    const isOutside = from instanceof HTMLElement && !(currentTarget as Node).contains(from);
    if (isOutside) bench.focusedBefore = from;
  };
  // Either button takes itself away, so the focus goes back to where it was.
  const closing = (close: () => void) => (event: MouseEvent) => {
    close();
    void bench.focusBack({ preventScroll: event.detail > 0 });
  };
  return html`<div
    class="message ${message ? '' : 'unseen'} ${message?.isBad ? 'bad' : ''}"
    @focusin=${noteEntry}
  >
    <div role="status">${keyed(message, html`<p>${message?.text}</p>`)}</div>
    ${message?.undo && html`<button class="undo" @click=${closing(message.undo)}>${t(DESIGNER.undo)}</button>`}
    ${
      message &&
      html`<button
        class="plain"
        aria-label=${t(WORDING.dismiss)}
        @click=${closing(() => bench.say())}
      >
        ${icon('cross')}
      </button>`
    }
  </div>`;
}
