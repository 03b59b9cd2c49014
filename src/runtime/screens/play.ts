// What an element shows while a match is on screen: the board, the pause card or the results.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../engine/game.js';
import { drawSheet } from '../../ui/frame/sheet.js';
import '../../ui/play/clock.js';
import { WORDING } from '../../ui/wording.js';
import type { Session } from '../match/session.js';

export function drawGameClock<T extends GameTypes>({ presenter, renderer, driver }: Session<T>) {
  const { view, paused, end } = presenter.shown;
  const limitMs = renderer.limitMs(view);
  if (end || limitMs === null) return null;
  const reading = () => limitMs - driver.now();
  return html`<chalk-clock .reading=${reading} .rate=${paused ? 0 : 1}></chalk-clock>`;
}

function drawPaused<T extends GameTypes>({ t, driver, scene, host }: Session<T>) {
  const note = html`<p tabindex="-1" data-focus>${t(WORDING.pausedNote)}</p>`;
  if (driver.isFollower) return drawSheet(t(WORDING.paused), note, () => {});
  const quit = () => scene.confirm({ ...t(WORDING.quitting), proceed: () => driver.quit() });
  return drawSheet(
    t(WORDING.paused),
    html`${note}
      ${host.permissions.extraTime ? html`<chalk-more-time .match=${driver} .isGraded=${scene.isGraded}></chalk-more-time>` : null}
      <div class="buttons">
        <button class="primary" data-focus @click=${() => driver.resume()}>
          ${t(WORDING.resume)}
        </button>
        <button @click=${quit}>${t(WORDING.endGame)}</button>
      </div>`,
    () => driver.resume(),
  );
}

export function drawPlay<T extends GameTypes>(
  session: Session<T>,
  { covered, again }: { covered: boolean; again?: () => void },
) {
  const { t } = session;
  const { matchId, standings, paused, end } = session.presenter.shown;
  if (end) {
    const result = {
      game: session.host.definition.tag,
      standings,
      ...end,
      ...session.circumstances,
    };
    return html`<section class="screen ending" ?inert=${covered}>
      <header>
        <h2 tabindex="-1" data-focus>${t(WORDING.winners)}</h2>
        ${again && html`<button class="primary" part="button" @click=${again}>${t(WORDING.playAgain)}</button>`}
      </header>
      <chalk-results
        finale
        .result=${result}
        .game=${session.host.definition}
        .extras=${session.renderer.drawEnding?.(session.scene)}
      ></chalk-results>
    </section>`;
  }
  return html`<div class="screen" ?inert=${paused || covered}>
      ${keyed(matchId, session.renderer.draw(session.scene))}
    </div>
    ${paused && !covered ? drawPaused(session) : null}`;
}
