// Says what the game will ask, and lists all that is ticked, whatever the filter hides.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { GRAPH_FAMILIES, type Family, type Topic } from '../../engine/questions/catalogue.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import { icon } from '../../ui/icons.js';
import { QUESTIONS } from '../wording.js';
import type { Workbench } from '../workbench.js';
import { DEFAULT_TOPICS } from './strands.js';
import { byTopic, nameTicked, withTicks, type TickedTopic } from './ticks.js';
import { TICKS } from './wording.js';

interface PanelContext extends Pick<Workbench, 't' | 'draft' | 'focus'> {
  ticked: Family[];
  tick(families: Family[], isOn: boolean): void;
  reveal(topic: Topic): void;
}

const asksDefault = ({ draft: { project } }: PanelContext) =>
  project.settings.topics === undefined && !project.own;

function describeAsked(context: PanelContext): string {
  const { t, draft, ticked } = context;
  const { own } = draft.project;
  if (ticked.length) return t(own ? QUESTIONS.mixed : TICKS.onlyTicked);
  if (!asksDefault(context)) return t(own ? TICKS.onlyOwn : TICKS.none);
  const topics = DEFAULT_TOPICS.map((topic) => topicName(topic, t)).join(', ');
  return t(TICKS.byDefault, { topics });
}

/** Each button here takes itself away, so the focus goes to the panel. */
const keepFocus = ({ focus }: PanelContext) => void focus.moveTo('.ticked-panel');

function drawChip(context: PanelContext, each: TickedTopic) {
  const { t, tick, reveal } = context;
  const topic = nameTicked(each, t);
  const untick = () => {
    tick(each.families, false);
    keepFocus(context);
  };
  return html`<li>
    <button aria-label=${t(TICKS.show, { topic })} @click=${() => reveal(each.topic)}>
      ${topic}
    </button>
    <button class="plain" aria-label=${t(TICKS.untick, { topic })} @click=${untick}>
      ${icon('cross')}
    </button>
  </li>`;
}

function drawTicked(context: PanelContext) {
  const { t, draft, ticked } = context;
  const topics = byTopic(ticked);
  const clear = () => {
    const settings = withTicks(draft.design.settings, ticked, false);
    draft.changeUndoably(t(TICKS.cleared), { settings });
    keepFocus(context);
  };
  return html`<ul class="ticked-topics">
      ${repeat(
        topics,
        ({ topic }) => topic,
        (each) => drawChip(context, each),
      )}
    </ul>
    <div class="buttons quiet"><button @click=${clear}>${t(TICKS.clear)}</button></div>`;
}

function drawDefault(context: PanelContext) {
  const { t, tick } = context;
  const tickDefault = () => {
    tick(GRAPH_FAMILIES, true);
    keepFocus(context);
  };
  return html`<div class="buttons quiet">
    <button @click=${tickDefault}>${t(TICKS.tickDefault)}</button>
  </div>`;
}

export function drawTickedPanel(context: PanelContext) {
  const hasTicks = context.ticked.length > 0;
  return html`<div class="ticked-panel ${hasTicks ? 'has-ticks' : ''}" tabindex="-1">
    <p role="status">${describeAsked(context)}</p>
    ${hasTicks ? drawTicked(context) : null} ${asksDefault(context) ? drawDefault(context) : null}
  </div>`;
}
