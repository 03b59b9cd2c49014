// On a server's own page, a game can go straight to a live room or to the teacher's library.
import { html } from 'lit';
import { passGame, type Taker } from '../../authoring/passed-game.js';
import type { Workbench } from '../../authoring/workbench.js';
import { checkProject } from '../../packaging/project.js';
import { icon } from '../../ui/icons.js';
import { BUILDER } from './wording.js';

type Context = Pick<Workbench, 't' | 'draft' | 'messages' | 'prepareProject'>;

/** The page's top bar has these links only where a server has served it. */
const linkTo = (taker: Taker) =>
  document.querySelector<HTMLAnchorElement>(`chalk-top-bar #to-${taker}`);

async function send(context: Context, taker: Taker): Promise<void> {
  if (!(await context.prepareProject())) return;
  const { t, draft, messages } = context;
  await messages.reportErrors(async () => {
    checkProject(draft.project, false);
    if (await passGame(taker, draft.project)) location.assign(linkTo(taker)!.href);
    else messages.warn(t(BUILDER.onServer.notPassed));
  });
}

export function drawServerOffer(context: Context) {
  if (!linkTo('play')) return null;
  const { play, keep } = context.t(BUILDER.onServer);
  return html`<div class="buttons">
    <button @click=${() => send(context, 'play')}>${icon('play')}${play}</button>
    <button @click=${() => send(context, 'library')}>${icon('plus')}${keep}</button>
  </div>`;
}
