// The builder's last step: where the game is going, in what format, and the buttons that give it.
import { html } from 'lit';
import { drawRadioCards, drawTextField } from '../../authoring/controls.js';
import { describeError, drawSetting } from '../../authoring/settings-form.js';
import { drawLeftOut } from '../../authoring/steps.js';
import type { Workbench } from '../../authoring/workbench.js';
import { GameError } from '../../engine/errors.js';
import { isGraded, type Format } from '../../packaging/package.js';
import { gradingFor, problemWith, takesQuestions } from '../../packaging/project.js';
import { isPasteRoute, pastedText, type PasteRoute } from '../../packaging/snippets.js';
import '../../ui/copy-box.js';
import { icon } from '../../ui/icons.js';
import { destinationOf, DESTINATIONS, routeOf } from './destinations.js';
import type { Exporter } from './exporter.js';
import type { FilesAddress } from './files-address.js';
import { drawInstructions } from './instructions.js';
import { drawLtiOffer } from './lti-offer.js';
import { BUILDER, PLATFORMS, ROUTES } from './wording.js';

type Context = Pick<
  Workbench,
  't' | 'form' | 'draft' | 'focus' | 'hasUnreadInput' | 'prepareProject'
>;

/** Many platforms' link fields hold no more characters than this. */
const LONGEST_SAFE_LINK = 2000;
const COPY_BUTTON = '.sharing chalk-copy button';

function drawDownload({ t, draft }: Context, exporter: Exporter, format: Format) {
  // Google Sites takes a page only by having its HTML pasted in.
  const offersCopy = format === 'html' && destinationOf(draft.design) === 'sites';
  return html`<div class="buttons">
    <button class="primary" part="button" @click=${() => exporter.downloadGame(format)}>
      ${t(ROUTES[format].action)}
    </button>
    ${offersCopy ? html`<button @click=${() => exporter.copyPage()}>${t(BUILDER.copyPage)}</button>` : null}
  </div>`;
}

/** Gives neither text nor an error while there is no address, or the game itself has a problem. */
function textToPaste(
  { t, draft }: Context,
  route: PasteRoute,
  host: string,
): { text?: string; error?: GameError } {
  const { project } = draft;
  if (!host || problemWith(project, false)) return {};
  try {
    return { text: pastedText(project, route, host, t) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { error };
  }
}

/**
 * Stands in for the copy box while its text would lack something that the teacher has given. It brings
 * that in, and then presses the button of the box that takes its place.
 */
function drawPrepareAndCopy(context: Context, label: string) {
  const copy = async ({ currentTarget }: Event) => {
    const root = (currentTarget as Node).getRootNode() as ShadowRoot;
    if (!(await context.prepareProject())) return;
    await context.focus.moveTo(COPY_BUTTON);
    root.querySelector<HTMLElement>(COPY_BUTTON)?.click();
  };
  return html`<button class="primary" @click=${copy}>${icon('link')}${label}</button>`;
}

function drawAddressField({ t }: Context, files: FilesAddress, problem?: string) {
  const { label, hint, placeholder } = t(BUILDER.host);
  const ownHint = t(files.isOwn ? BUILDER.ownHost.inUse : BUILDER.ownHost.replaced);
  return html`${drawTextField({
    id: 'host',
    label,
    hint: files.own ? ownHint : hint,
    placeholder: files.own ?? placeholder,
    value: files.inField,
    problem,
    change: (text) => files.type(text),
  })}
  ${files.warning && html`<p class="caution">${t(files.warning)}</p>`}`;
}

function drawTextToPaste(
  context: Context,
  exporter: Exporter,
  files: FilesAddress,
  route: PasteRoute,
) {
  const { t, draft } = context;
  const { editing } = draft.design;
  const { text, error } = textToPaste(context, route, files.inUse);
  const isHostBad = error?.code === 'bad-setting';
  const hasOpenQuestion = !!editing && takesQuestions(draft.design);
  const isComplete = !hasOpenQuestion && !context.hasUnreadInput && !draft.hasNothingPlayable;
  const caution = text && hasOpenQuestion ? t(BUILDER.stillOpen) : !isHostBad && t(error?.phrase);
  const { name, action } = t(ROUTES[route]);
  const mayCopy = text || (context.hasUnreadInput && !error && files.inUse);
  const copier = isComplete
    ? html`<chalk-copy main .text=${text} .name=${name} .label=${action}></chalk-copy>`
    : drawPrepareAndCopy(context, action);
  const isLong = route === 'link' && isComplete && text && text.length > LONGEST_SAFE_LINK;
  return html`${drawAddressField(context, files, isHostBad ? t(error.phrase) : undefined)}
    ${caution ? html`<p class="caution">${caution}</p>` : null} ${mayCopy ? copier : null}
    ${isLong ? html`<p class="caution">${t(BUILDER.longLink, { length: text.length })}</p>` : null}
    <div class="buttons">
      ${files.isOwn ? null : html`<button @click=${() => exporter.downloadFilesToHost()}>${t(BUILDER.getHosted)}</button>`}
      <button @click=${() => exporter.downloadGame('html')}>${t(BUILDER.keepCopy)}</button>
    </div>`;
}

function drawGrading(context: Context, problem?: GameError) {
  const names = gradingFor(context.draft.design);
  return html`<div class="fields">
    ${names.map((name) => drawSetting(context, name, problem))}
  </div>`;
}

export function drawSharing(
  context: Context,
  exporter: Exporter,
  files: FilesAddress,
  offersLti: boolean,
) {
  const { t, form, draft } = context;
  const destination = destinationOf(draft.design);
  const route = routeOf(draft.design);
  const hasGradebook = DESTINATIONS[destination].some(isGraded);
  // Rows that are yet to be read may be the very questions that the game lacks.
  const found = problemWith(draft.project, isGraded(route));
  const problem = context.hasUnreadInput && !found?.setting ? undefined : found;
  return html`
    ${drawRadioCards({
      name: 'destination',
      legend: t(BUILDER.destination),
      look: 'chips',
      chosen: destination,
      cards: Object.entries(t(PLATFORMS)).map(([value, title]) => ({ value, title })),
      choose: (destination) => draft.change({ destination, route: '' }),
    })}
    ${offersLti && hasGradebook ? drawLtiOffer(() => exporter.downloadGame('html'), t) : null}
    ${drawRadioCards({
      name: 'route',
      legend: t(BUILDER.route),
      look: 'rows',
      chosen: route,
      cards: DESTINATIONS[destination].map((value) => ({
        value,
        title: t(ROUTES[value].name),
        note: t(files.isOwn && isPasteRoute(value) ? BUILDER.ownHost.route : ROUTES[value].note),
      })),
      choose: (route) => draft.change({ route }),
    })}
    ${isGraded(route) ? drawGrading(context, problem) : null}
    ${problem && html`<p class="caution">${t(BUILDER.notYet)} ${describeError(problem, t, form)}</p>`}
    ${drawLeftOut(context)}
    ${isPasteRoute(route) ? drawTextToPaste(context, exporter, files, route) : drawDownload(context, exporter, route)}
    ${drawInstructions(draft.project, destination, route, t)}
    <p class="soft hint">${t(BUILDER.practice)}</p>
  `;
}
