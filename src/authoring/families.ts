import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CATALOGUE, FAMILIES, readTopics, type Family } from '../engine/questions/catalogue.js';
import { generate } from '../engine/questions/generate.js';
import { topicName } from '../engine/questions/wording/topics.js';
import { Random } from '../engine/random.js';
import type { Translator } from '../engine/translator.js';
import { drawStillFigure } from '../ui/question/figure.js';
import { drawProse } from '../ui/question/prose.js';
import { drawTick } from './controls.js';
import { FAMILY_NAMES, LEVEL_NAMES, QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

const TOPICS = Object.keys(CATALOGUE);

const familiesOf = (topic: string) => FAMILIES.filter((family) => family.topic === topic);

/** Until they are touched, all are ticked, or none once there are questions of the teacher's own. */
function tickedIn({ project: { settings, own } }: Workbench): Set<string> {
  const isNone = settings.topics === undefined ? own : !settings.topics;
  return new Set(isNone ? [] : readTopics(settings));
}

function tick(bench: Workbench, families: Family[], isOn: boolean): void {
  const ticked = tickedIn(bench);
  for (const { name } of families) ticked[isOn ? 'add' : 'delete'](name);
  const names = TOPICS.flatMap((topic) => {
    const all = familiesOf(topic).map(({ name }): string => name);
    return all.every((name) => ticked.has(name)) ? topic : all.filter((name) => ticked.has(name));
  });
  bench.set('topics', names.join(', '));
}

function drawSample(family: Family, t: Translator) {
  const { prompt, answer, figure } = generate(family, Random.seeded(family.name, 'sample'), t);
  const graph = drawStillFigure({ figure }, t);
  return html`<div class="sample">
    <div class="prose">
      <p>${drawProse(prompt)}</p>
      <p class="soft">${t(QUESTIONS.answer)} ${drawProse(answer)}</p>
    </div>
    ${graph && html`<div class="thumbnail">${graph}</div>`}
  </div>`;
}

function drawTopic(bench: Workbench, topic: string, ticked: Set<string>) {
  const { t } = bench;
  const families = familiesOf(topic);
  const [count, of] = [families.filter(({ name }) => ticked.has(name)).length, families.length];
  const drawFamily = (family: Family) =>
    html`<li>
      ${drawTick(
        html`<b>${t(FAMILY_NAMES[family.name])}</b>
          <small class="soft">${t(LEVEL_NAMES[family.level])}</small>`,
        ticked.has(family.name),
        (isOn) => tick(bench, [family], isOn),
      )}
      ${guard([family], () => drawSample(family, t))}
    </li>`;
  return html`<div class="topic">
    ${drawTick(
      html`<b>${topicName(topic, t)}</b>`,
      count === of || (count > 0 && 'partly'),
      (isOn) => tick(bench, families, isOn),
    )}
    <details>
      <summary class="soft">
        ${t(QUESTIONS.kinds, { count, of })}<span class="unseen">: ${topicName(topic, t)}</span>
      </summary>
      <ul class="listing">
        ${families.map(drawFamily)}
      </ul>
    </details>
  </div>`;
}

export function drawFamilies(bench: Workbench) {
  const { t } = bench;
  const ticked = tickedIn(bench);
  return html`<h4>${t(QUESTIONS.builtIn)}</h4>
    ${TOPICS.map((topic) => drawTopic(bench, topic, ticked))}
    ${ticked.size && bench.project.own ? html`<p class="soft hint">${t(QUESTIONS.mixed)}</p>` : null}`;
}
