import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import type { GameElement } from '../../runtime/game-element.js';
import type { Lobby } from '../../runtime/lobby.js';
import type { MatchDriver } from '../../runtime/match/match-driver.js';
import { isOff, store, stored } from '../browser/storage.js';
import { seatMark } from '../icons.js';
import type { Lineup } from '../setup/setup.js';
import { WORDING } from '../wording.js';
import './loading.js';

const drawProblem = ({ phrase }: GameError, t: Translator, retry?: () => void) =>
  html`<div class="problem" part="error" role="alert" tabindex="0" data-focus>
    <h2>${t(WORDING.cannotStart)}</h2>
    <p>${t(phrase)}</p>
    ${retry && html`<button class="primary" part="button" @click=${retry}>${t(WORDING.tryAgain)}</button>`}
  </div>`;

function drawOffer<T extends GameTypes>(lobby: Lobby<T>, table: MatchDriver<T>) {
  const { t } = lobby;
  const { snapshot } = table;
  const { isOvertaken } = lobby;
  return html`<h2>${t(isOvertaken ? WORDING.elsewhere : WORDING.welcomeBack)}</h2>
    <div id="offer-note">
      <p class="soft">${t(isOvertaken ? WORDING.elsewhereNote : WORDING.savedGame)}</p>
      ${isOvertaken ? null : html`<chalk-open-question .table=${table}></chalk-open-question>`}
    </div>
    <ul class="names">
      ${snapshot.seats.map(({ name }, seat) => html`<li>${seatMark(seat)}<bdi>${name}</bdi></li>`)}
    </ul>
    <div class="buttons">
      <button
        class="primary"
        part="button"
        data-focus
        aria-describedby="offer-note"
        @click=${() => lobby.resume()}
      >
        ${t(isOvertaken ? WORDING.playHere : WORDING.resume)}
      </button>
      <button @click=${() => lobby.replaceSave(() => lobby.leave())}>${t(WORDING.newGame)}</button>
    </div>`;
}

function drawSetUp<T extends GameTypes>(lobby: Lobby<T>, host: GameElement<T>) {
  const { t } = lobby;
  const { words, seating, remembersNames } = host.kind;
  const remembers = remembersNames && !isOff(host.storage) && !host.players.length;
  const start = (lineup: Lineup) => {
    lobby.nextGame.replacePlayers(lineup);
    if (remembers) store(`names:${host.localName}`, lineup.players.join('\n'));
    void lobby.start().then(() => lobby.session?.presenter.rest());
  };
  const players = stored(`names:${host.localName}`)?.split('\n', seating.most);
  const isOffered = remembers && players && !host.computers;
  const offersRooms = typeof host.server === 'string' && !host.isGraded;
  const door = html`<button class="picker soft" @click=${() => lobby.visit()}>
    ${t(WORDING.severalDevices)}
  </button>`;
  return html`<h2>${t(WORDING.whoIsPlaying)}</h2>
    <p class="soft">${t(words.tagline)}</p>
    <chalk-setup
      .preview=${lobby.preview}
      .seating=${seating}
      .offersExtraTime=${host.permissions.extraTime}
      .keepsFirst=${host.isGraded}
      .lineup=${lobby.nextGame.lineupToOffer(lobby.preview?.seats) ?? (isOffered ? { players, computers: 0, extraTime: [] } : undefined)}
      .choices=${lobby.nextGame.choices}
      .chosen=${lobby.nextGame.chosen}
      .choose=${(name: string, value: string) => lobby.choose({ [name]: value })}
      .extras=${[host.drawExtras?.(), offersRooms ? door : null]}
      .start=${(lineup: Lineup) => lobby.replaceSave(() => start(lineup))}
      @focusin=${() => lobby.loadRest()}
    ></chalk-setup>`;
}

export function drawLobby<T extends GameTypes>(lobby: Lobby<T>, host: GameElement<T>) {
  const { t, problem, preview, offer, isLooking } = lobby;
  // A gradebook has by now given up on its saved game, so there only a reload can start afresh.
  const mayRetry =
    problem?.code === 'bad-questions' && 'questions' in host && !!host.questions && !host.isGraded;
  if (problem) return drawProblem(problem, t, mayRetry ? () => lobby.retry() : undefined);
  if (!host.permissions.newGame && !offer && !host.hold)
    return html`<div class="spread waiting"><p role="status">${t(WORDING.noGamesLeft)}</p></div>`;
  const loading = html`<chalk-loading></chalk-loading>`;
  // A board that is about to be drawn for play is not worth drawing twice.
  if (host.skipsSetUp && !offer) return html`<div class="spread waiting">${loading}</div>`;
  const isWaiting = !preview || isLooking || (!offer && !lobby.hasSetUpScreen());
  return html`<div class="spread lobby">
    <div class="picture">${guard([preview], () => preview?.drawPicture())}</div>
    <div class="panel">
      ${isWaiting ? loading : offer ? drawOffer(lobby, offer) : drawSetUp(lobby, host)}
    </div>
  </div>`;
}
