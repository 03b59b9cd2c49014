// The families of a topic that is open, each with a sample.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { isInLibrary, type Family, type Topic } from '../../engine/questions/catalogue.js';
import { titleOf } from '../../engine/questions/contents.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import { onFirstClick } from '../../ui/first-click.js';
import { icon } from '../../ui/icons.js';
import { drawCheckbox } from '../controls.js';
import { LEVEL_NAMES } from '../wording.js';
import type { Copier } from './copier.js';
import { drawSample } from './sample.js';
import { familiesOf } from './strands.js';
import { BROWSER, COPYING } from './wording.js';

export interface FamilyListContext {
  t: Translator;
  ticked: Family[];
  copier: Copier;
  /** Which of its samples each family shows, where that is not the first. */
  samples: ReadonlyMap<Family, number>;
  tick(families: Family[], isOn: boolean): void;
  nextSample(family: Family): void;
  /** Shows those of a topic's families, too, that the search did not find. */
  showWhole(topic: Topic): void;
}

/** A screen reader is also told what the button is for, as every family has the same ones. */
function drawButton(label: string, subject: string, act: () => unknown) {
  // The second half of a double click would replace the first one's message, and its Undo.
  const onClick = onFirstClick(act);
  return html`<button aria-label="${label}: ${subject}" @click=${onClick}>${label}</button>`;
}

function drawCopying({ t, copier }: FamilyListContext, family: Family) {
  const title = titleOf(family, t);
  return [
    drawButton(t(COPYING.copy), title, () => copier.copyFamily(family)),
    copier.questionFrom(family) && drawButton(t(COPYING.edit), title, () => copier.edit(family)),
  ];
}

function drawFamily(context: FamilyListContext, family: Family) {
  const { t, ticked, samples, tick, nextSample } = context;
  const title = titleOf(family, t);
  const at = samples.get(family) ?? 0;
  return html`<li class="family" data-family=${family.name}>
    ${drawCheckbox(
      html`<b>${title}</b> <small class="soft">${t(LEVEL_NAMES[family.level])}</small>`,
      ticked.includes(family),
      (isOn) => tick([family], isOn),
    )}
    <div class="family-sample" aria-live="polite" aria-atomic="true">
      ${guard([at], () => drawSample(family, at, t))}
    </div>
    <div class="buttons">
      <button
        data-repeats
        aria-label="${t(BROWSER.another)}: ${title}"
        @click=${() => nextSample(family)}
      >
        ${icon('again')}${t(BROWSER.another)}
      </button>
      ${isInLibrary(family) ? drawCopying(context, family) : null}
    </div>
  </li>`;
}

export function drawFamilyList(context: FamilyListContext, topic: Topic, shown: Family[]) {
  const { t, copier, showWhole } = context;
  const count = familiesOf(topic).length - shown.length;
  const others = html`<button @click=${() => showWhole(topic)}>
    ${t(BROWSER.showOthers, { count })}
  </button>`;
  const copy = drawButton(t(COPYING.copyTopic), topicName(topic, t), () => copier.copyTopic(topic));
  return html`<ul>
      ${repeat(
        shown,
        ({ name }) => name,
        (family) => drawFamily(context, family),
      )}
    </ul>
    <div class="buttons">${count ? others : null} ${isInLibrary({ topic }) ? copy : null}</div>`;
}
