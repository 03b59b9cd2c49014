import { html, type ReactiveElement } from 'lit';
import { drawCards, drawText } from '../../authoring/controls.js';
import { drawSetting, explain } from '../../authoring/settings-form.js';
import { drawLeftOut } from '../../authoring/steps.js';
import type { Workbench } from '../../authoring/workbench.js';
import { GameError } from '../../engine/errors.js';
import { isGraded, type Format } from '../../packaging/package.js';
import { gradingFor, problemWith, takesQuestions } from '../../packaging/project.js';
import { isPasted, pastedText, type Pasted } from '../../packaging/snippets.js';
import '../../ui/copy-box.js';
import { icon } from '../../ui/icons.js';
import { destinationOf, DESTINATIONS, routeOf } from './destinations.js';
import type { Exporter } from './exporter.js';
import { drawSteps } from './steps.js';
import { BUILDER, PLATFORMS, ROUTES } from './wording.js';

/** Many platforms' link fields hold no more. */
const USUAL_LINK = 2000;

function drawDownload(bench: Workbench, exporter: Exporter, format: Format) {
  const { t } = bench;
  const isCopied = format === 'html' && destinationOf(bench.work) === 'sites';
  return html`<div class="buttons">
    <button class="primary" part="button" @click=${() => exporter.save(format)}>
      ${t(ROUTES[format].action)}
    </button>
    ${isCopied ? html`<button @click=${() => exporter.copyPage()}>${t(BUILDER.copyPage)}</button>` : null}
  </div>`;
}

function textFor(bench: Workbench, route: Pasted): { text?: string; trouble?: GameError } {
  const { project, work } = bench;
  if (!work.host.trim() || problemWith(project, false)) return {};
  try {
    return { text: pastedText(project, route, work.host, bench.t) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { trouble: error };
  }
}

/**
 * Stands in for the copy box while its text would lack something that the teacher has given. It brings
 * that in, and then presses the button of the box that takes its place.
 */
function drawPrepareAndCopy(bench: Workbench, label: string) {
  const copy = async ({ currentTarget }: Event) => {
    const root = (currentTarget as Node).getRootNode() as ShadowRoot;
    if (!(await bench.prepare())) return;
    await (root.host as ReactiveElement).updateComplete;
    await bench.focusOn('.sharing chalk-copy button');
    root.querySelector<HTMLElement>('.sharing chalk-copy button')?.click();
  };
  return html`<button class="primary" @click=${copy}>${icon('link')}${label}</button>`;
}

function drawPasted(bench: Workbench, exporter: Exporter, route: Pasted) {
  const { t } = bench;
  const { text, trouble } = textFor(bench, route);
  const isHostBad = trouble?.code === 'bad-setting';
  const isUnsaved = !!bench.work.editing && takesQuestions(bench.work.game);
  const isWhole = !isUnsaved && !bench.hasUnreadPaste && !bench.hasNothingPlayable;
  const caution = text && isUnsaved ? t(BUILDER.stillOpen) : !isHostBad && t(trouble?.phrase);
  const { name, action } = t(ROUTES[route]);
  const mayCopy = text || (bench.hasUnreadPaste && !trouble && bench.work.host.trim());
  const isLong = route === 'link' && isWhole && text && text.length > USUAL_LINK;
  return html`${drawText({
      ...t(BUILDER.host),
      id: 'host',
      value: bench.work.host,
      problem: isHostBad ? t(trouble.phrase) : undefined,
      change: (host) => bench.change({ host }),
    })}
    ${caution ? html`<p class="caution">${caution}</p>` : null}
    ${mayCopy && (isWhole ? html`<chalk-copy main .text=${text} .name=${name} .label=${action}></chalk-copy>` : drawPrepareAndCopy(bench, action))}
    ${isLong ? html`<p class="caution">${t(BUILDER.longLink, { length: text.length })}</p>` : null}
    <div class="buttons">
      <button @click=${() => exporter.saveHosted()}>${t(BUILDER.getHosted)}</button>
      <button @click=${() => exporter.save('html')}>${t(BUILDER.keepCopy)}</button>
    </div>`;
}

export function drawSharing(bench: Workbench, exporter: Exporter) {
  const { t } = bench;
  const [destination, route] = [destinationOf(bench.work), routeOf(bench.work)];
  const graded = isGraded(route);
  // Rows that are yet to be read may be the very questions that the game lacks.
  const found = problemWith(bench.project, graded);
  const problem = bench.hasUnreadPaste && !found?.setting ? undefined : found;
  return html`
    ${drawCards({
      name: 'destination',
      legend: t(BUILDER.destination),
      look: 'chips',
      chosen: destination,
      cards: Object.entries(t(PLATFORMS)).map(([value, title]) => ({ value, title })),
      choose: (destination) => bench.change({ destination, route: '' }),
    })}
    ${drawCards({
      name: 'route',
      legend: t(BUILDER.route),
      look: 'rows',
      chosen: route,
      cards: DESTINATIONS[destination].map((value) => ({
        value,
        title: t(ROUTES[value].name),
        note: t(ROUTES[value].note),
      })),
      choose: (route) => bench.change({ route }),
    })}
    ${graded ? html`<div class="fields">${gradingFor(bench.work.game).map((name) => drawSetting(bench, name, problem))}</div>` : null}
    ${problem && html`<p class="caution">${t(BUILDER.notYet)} ${explain(problem, t, bench.form)}</p>`}
    ${drawLeftOut(bench)}
    ${isPasted(route) ? drawPasted(bench, exporter, route) : drawDownload(bench, exporter, route)}
    ${drawSteps(bench, destination)}
    <p class="soft hint">${t(BUILDER.practice)}</p>
  `;
}
