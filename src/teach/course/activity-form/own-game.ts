// The card of the game that an activity has, and the way to its editor.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameForms } from '../../../authoring/game-forms.js';
import type { Translator } from '../../../engine/translator.js';
import type { Editor } from '../../library/editor/job.js';
import { describeOutline } from '../../library/saved-game.js';
import type { SavedActivity } from './saved-activity.js';
import { ACTIVITY_FORM } from './wording.js';

export const activityEditor: Editor = {
  tag: 'chalk-activity-editor',
  load: () => import('./editor/index.js'),
  draw: (context, job) =>
    html`<chalk-activity-editor .context=${context} .job=${job}></chalk-activity-editor>`,
};

interface OwnGameContext {
  t: Translator;
  forms: GameForms;
  isSwapping: boolean;
  edit(): void;
  setSwapping(isSwapping: boolean): void;
}

export function drawOwnGame(context: OwnGameContext, saved: SavedActivity) {
  const { t, forms, isSwapping, edit, setSwapping } = context;
  const { questionCount: count } = saved;
  const own = count ? t(ACTIVITY_FORM.ownQuestions, { count }) : undefined;
  const [name, questions] = describeOutline(saved, own, t);
  const form = forms.get(saved.game);
  const editButton = html`<button id="edit-game" @click=${edit}>
    ${t(ACTIVITY_FORM.editGame)}
  </button>`;
  return html`<section class="panel own-game">
    <div class="spread">
      <div class="summary">
        <span class="cover">${guard([form], () => form?.drawThumbnail(t))}</span>
        <div>
          <h3>${t(ACTIVITY_FORM.ownGame)}</h3>
          <p>${name}</p>
          <p class="soft">${questions}</p>
        </div>
      </div>
      <div class="buttons">
        ${isSwapping ? null : editButton}
        <button id="swap-game" @click=${() => setSwapping(!isSwapping)}>
          ${t(isSwapping ? ACTIVITY_FORM.keep : ACTIVITY_FORM.swap)}
        </button>
      </div>
    </div>
    <p class="soft hint">${t(ACTIVITY_FORM.marksStay)}</p>
  </section>`;
}
