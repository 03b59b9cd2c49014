// The built-in maths questions, as a checkbox for each topic and for each family of questions in it.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CATALOGUE, FAMILIES, readTopics, type Family } from '../engine/questions/catalogue.js';
import { samplesOfFamily, titleOf } from '../engine/questions/contents.js';
import { topicName } from '../engine/questions/wording/topics.js';
import type { Translator } from '../engine/translator.js';
import type { Project } from '../packaging/project.js';
import { drawStillFigure } from '../ui/question/figure.js';
import { drawProse } from '../ui/question/prose.js';
import { drawCheckbox } from './controls.js';
import { LEVEL_NAMES, QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

type Context = Pick<Workbench, 't' | 'draft'>;

const TOPICS = Object.keys(CATALOGUE);

const familiesOf = (topic: string) => FAMILIES.filter((family) => family.topic === topic);

/** Until the teacher chooses, all are ticked, or none once there are questions of the teacher's own. */
function tickedIn({ settings, own }: Project): Set<string> {
  const isNone = settings.topics === undefined ? own : !settings.topics;
  return new Set(isNone ? [] : readTopics(settings));
}

/** The setting names a topic where all of its families are ticked, and otherwise the families. */
function tick({ draft }: Context, families: Family[], isOn: boolean): void {
  const ticked = tickedIn(draft.project);
  for (const { name } of families) {
    if (isOn) ticked.add(name);
    else ticked.delete(name);
  }
  const names = TOPICS.flatMap((topic) => {
    const all = familiesOf(topic).map(({ name }): string => name);
    return all.every((name) => ticked.has(name)) ? topic : all.filter((name) => ticked.has(name));
  });
  draft.changeSetting('topics', names.join(', '));
}

function drawSample(family: Family, t: Translator) {
  const { prompt, answer, figure } = samplesOfFamily(family, 1, t)[0]!;
  const graph = drawStillFigure({ figure }, t);
  return html`<div class="sample">
    <div class="prose">
      <p>${drawProse(prompt)}</p>
      <p class="soft">${t(QUESTIONS.answer)} ${drawProse(answer)}</p>
    </div>
    ${graph && html`<div class="thumbnail">${graph}</div>`}
  </div>`;
}

function drawTopic(context: Context, topic: string, ticked: Set<string>) {
  const { t } = context;
  const families = familiesOf(topic);
  const count = families.filter(({ name }) => ticked.has(name)).length;
  const of = families.length;
  const drawFamily = (family: Family) =>
    html`<li>
      ${drawCheckbox(
        html`<b>${titleOf(family, t)}</b>
          <small class="soft">${t(LEVEL_NAMES[family.level])}</small>`,
        ticked.has(family.name),
        (isOn) => tick(context, [family], isOn),
      )}
      ${guard([family], () => drawSample(family, t))}
    </li>`;
  return html`<div class="topic">
    ${drawCheckbox(
      html`<b>${topicName(topic, t)}</b>`,
      count === of || (count > 0 && 'partly'),
      (isOn) => tick(context, families, isOn),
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

export function drawBuiltInQuestions(context: Context) {
  const { t } = context;
  const { project } = context.draft;
  const ticked = tickedIn(project);
  return html`<h4>${t(QUESTIONS.builtIn)}</h4>
    ${TOPICS.map((topic) => drawTopic(context, topic, ticked))}
    ${ticked.size && project.own ? html`<p class="soft hint">${t(QUESTIONS.mixed)}</p>` : null}`;
}
