// The games that a class has played live, which are columns of its reports.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translator } from '../../engine/translator.js';
import type { Assignment, ClassDetails } from '../../protocol/classes/records.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { drawConfirmButton } from '../confirm-button.js';
import { HOMEWORK } from '../homework/wording.js';
import { LIVE } from './wording.js';

interface PastGamesContext {
  t: Translator;
  details: ClassDetails;
  openReport(game: Assignment): void;
  delete(game: Assignment): unknown;
}

function drawGame(context: PastGamesContext, game: Assignment) {
  const { t, details } = context;
  const when = describeMoment(game.opensAt, details, t);
  const name = `${game.title}, ${when}`;
  return html`<li class="panel spread">
    <p>
      <b><bdi>${game.title}</bdi></b> <span class="soft">${when}</span>
    </p>
    <div class="buttons">
      <button aria-label="${t(HOMEWORK.report)}: ${name}" @click=${() => context.openReport(game)}>
        ${t(HOMEWORK.report)}
      </button>
      ${drawConfirmButton({
        label: t(HOMEWORK.delete),
        name: `${t(HOMEWORK.delete)}: ${name}`,
        question: t(HOMEWORK.deleteSure, { title: game.title }),
        note: t(LIVE.deleteNote),
        act: () => context.delete(game),
      })}
    </div>
  </li>`;
}

export function drawPastGames(context: PastGamesContext) {
  const games = context.details.assignments.filter(({ homework }) => !homework).reverse();
  if (!games.length) return null;
  return html`<details class="past-games">
    <summary>${context.t(LIVE.past, { count: games.length })}</summary>
    <ul class="stack">
      ${repeat(
        games,
        ({ id }) => id,
        (game) => drawGame(context, game),
      )}
    </ul>
  </details>`;
}
