// The screen on which a teacher gives the pupils who are here their next topic.
import { html } from 'lit';
import { drawTopicButtons } from '../../authoring/built-in/topic-buttons.js';
import type { Project } from '../../packaging/project.js';
import type { Overview } from '../../protocol/messages.js';
import type { Classroom } from './classroom.js';
import type { ScreenContext } from './context.js';
import { CONTROLS, DASHBOARD } from './wording.js';

interface Context extends ScreenContext {
  classroom: Pick<Classroom, 'playTopic'>;
}

export function drawNextTopic({ t, screen, focus, classroom }: Context, { game }: Overview) {
  const play = async (project: Project) => {
    await classroom.playTopic(project);
    if (!screen.planning) await focus.moveTo('.controls .primary');
  };
  const cancel = () => {
    screen.change({ planning: undefined });
    void focus.moveTo('#next-topic');
  };
  return html`<div class="class next-topic">
    <div class="heading">
      <h3 id="next-topic-title" tabindex="-1">${t(CONTROLS.nextTopic)}</h3>
      <button @click=${cancel}>${t(CONTROLS.cancel)}</button>
    </div>
    <p class="soft">${t(DASHBOARD.sameCode)}</p>
    ${drawTopicButtons({ game, play })}
  </div>`;
}
