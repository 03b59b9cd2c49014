// The numbered steps of designing a game, which the builder and the dashboard share.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { countQuestions } from '../engine/questions/count.js';
import { gameOf, GAMES } from '../games/index.js';
import { hasSmallBank, problemWith, takesQuestions, takesTopics } from '../packaging/project.js';
import { PACKING } from '../packaging/wording.js';
import { WORDING } from '../ui/wording.js';
import { drawBuiltInQuestions } from './built-in/index.js';
import type { BrowserContext } from './built-in/topic-browser.js';
import { drawFilePicker, drawRadioCards } from './controls.js';
import { EMPTY_QUESTION_SET, NEW_DESIGN, WITHOUT_QUESTIONS } from './draft.js';
import { drawOtherDrafts, type OtherDraftsContext } from './other-drafts.js';
import './own-questions.js';
import type { QuestionListContext } from './own-questions.js';
import { drawPresets } from './presets.js';
import { drawSettings, type Purpose, type SettingsContext } from './settings-form.js';
import { DESIGNER } from './wording.js';
import type { Workbench } from './workbench.js';

type GamesContext = OtherDraftsContext & Pick<Workbench, 'forms' | 'importer'>;
export type DesignContext = GamesContext & SettingsContext & BrowserContext & QuestionListContext;

export const drawStep = (number: number, title: string, content: unknown) =>
  html`<section class="step" aria-labelledby="step-${number}">
    <h3 id="step-${number}"><span class="number">${number}</span> ${title}</h3>
    ${content}
  </section>`;

function drawGames(context: GamesContext) {
  const { t, draft, forms, importer } = context;
  const { game, destination, route, host } = draft.design;
  const startAgain = () =>
    draft.changeUndoably(
      t(DESIGNER.cleared),
      { ...NEW_DESIGN, destination, route, host, ...WITHOUT_QUESTIONS },
      EMPTY_QUESTION_SET,
    );
  const cards = GAMES.map(({ tag, words }) => {
    const form = forms.get(tag);
    const picture = guard([form], () => form?.drawThumbnail(t));
    return { value: tag, title: t(words.title), note: t(form?.summary), picture };
  });
  // A failed download lasts until a reload, so it is said here, where no later message replaces it.
  return html`${forms.hasFailed ? html`<p class="caution" role="alert">${t(WORDING.loadFailed)}</p>` : null}
    ${drawRadioCards({
      name: 'game',
      legend: t(DESIGNER.pick),
      look: 'pictures',
      chosen: game,
      cards,
      choose: (game) => draft.change({ game }),
    })}
    <div class="buttons quiet">
      ${drawFilePicker(t(DESIGNER.open), (files) => importer.importFiles(files), '.html,.htm,.zip')}
      <button @click=${startAgain}>${t(DESIGNER.startAgain)}</button>
    </div>
    ${drawOtherDrafts(context)}`;
}

function drawQuestions(context: DesignContext, setPicker: unknown) {
  const { t, forms, draft } = context;
  const { project } = draft;
  const { game } = project;
  const usualNote = takesQuestions(project)
    ? undefined
    : PACKING.noQuestionsHere.with({ game: gameOf(game).words.title });
  const note = t(forms.get(game)?.questionsNote ?? usualNote);
  const drawnNote = note && html`<p class="soft">${note}</p>`;
  if (!takesQuestions(project)) return drawnNote;
  const smallBank = t(PACKING.smallBank, { count: countQuestions(project.own?.questions ?? []) });
  return html`${takesTopics(project) ? drawBuiltInQuestions(context) : drawnNote}
    <chalk-own-questions .context=${context} .setPicker=${setPicker}></chalk-own-questions>
    <div role="status">
      ${hasSmallBank(project) ? html`<p class="caution">${smallBank}</p>` : null}
    </div>`;
}

/** `setPicker` goes above the teacher's own questions, where they can be those of a saved set. */
export function drawDesignSteps(context: DesignContext, purpose: Purpose, setPicker?: unknown) {
  const { t, draft, forms } = context;
  const problem = problemWith(draft.project, !!purpose.isGraded);
  // Without the game's form, its settings would be text boxes that are labelled by attribute name.
  const settings = forms.isSettled
    ? [drawPresets(context), drawSettings(context, problem, purpose)]
    : html`<p class="soft">${t(WORDING.loading)}</p>`;
  return [
    drawStep(1, t(DESIGNER.pick), drawGames(context)),
    drawStep(2, t(DESIGNER.options), settings),
    drawStep(3, t(DESIGNER.questions), drawQuestions(context, setPicker)),
  ];
}

/** Warns that questions are left out, or in doubt. It goes beside whichever button uses the project. */
export function drawLeftOut({ t, draft }: Pick<Workbench, 't' | 'draft'>) {
  const words = draft.hasNothingPlayable ? t(DESIGNER.nothingPlayable) : draft.notice;
  return words && html`<p class="caution">${words}</p>`;
}
