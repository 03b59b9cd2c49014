import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/game.js';
import type { GameElement } from '../game-element.js';
import { seatMark } from '../icons.js';
import type { Lobby } from '../lobby.js';
import type { Table } from '../play/table.js';
import type { Lineup } from '../setup/setup.js';
import { isOff, store, stored } from '../storage.js';
import { WORDING } from '../wording.js';

const drawProblem = ({ message }: GameError) =>
  html`<div class="problem" part="error" role="alert" tabindex="0" data-focus>
    <h2>${WORDING.cannotStart}</h2>
    <p>${message}</p>
  </div>`;

function drawOffer<T extends GameTypes>(lobby: Lobby<T>, { snapshot }: Table<T>) {
  return html`<h2>${WORDING.welcomeBack}</h2>
    <p class="soft">${WORDING.savedGame}</p>
    <ul class="names">
      ${snapshot.seats.map(({ name }, seat) => html`<li>${seatMark(seat)}<bdi>${name}</bdi></li>`)}
    </ul>
    <div class="buttons">
      <button class="primary" part="button" data-focus @click=${() => lobby.resume()}>
        ${WORDING.resume}
      </button>
      <button @click=${() => lobby.leave()}>${WORDING.newGame}</button>
    </div>`;
}

function drawSetUp<T extends GameTypes>(lobby: Lobby<T>, host: GameElement<T>) {
  const { words, seating, remembersNames } = host.kind;
  const remembers = remembersNames && !isOff(host.storage) && !host.players.length;
  const start = (lineup: Lineup) => {
    lobby.lineup = lineup;
    if (remembers) store(`names:${host.localName}`, lineup.players.join('\n'));
    void lobby.start().then(() => lobby.session?.presenter.rest());
  };
  const players = stored(`names:${host.localName}`)?.split('\n', seating.most);
  const isOffered = remembers && players && !host.computers;
  const offersRooms = typeof host.server === 'string' && !host.isGraded;
  const door = html`<button class="picker soft" @click=${() => lobby.visit()}>
    ${WORDING.severalDevices}
  </button>`;
  return html`<h2>${WORDING.whoIsPlaying}</h2>
    <p class="soft">${words.tagline}</p>
    <chalk-setup
      .preview=${lobby.preview}
      .seating=${seating}
      .keepsFirst=${host.isGraded}
      .lineup=${lobby.lineup ?? (isOffered ? { players, computers: 0, extraTime: [] } : undefined)}
      .choices=${lobby.choices}
      .chosen=${lobby.chosen}
      .choose=${(name: string, value: string) => lobby.choose({ [name]: value })}
      .extras=${[host.drawExtras?.(), offersRooms ? door : null]}
      .start=${start}
      @focusin=${() => lobby.loadRest()}
    ></chalk-setup>`;
}

export function drawLobby<T extends GameTypes>(lobby: Lobby<T>, host: GameElement<T>) {
  const { problem, preview, offer, isLooking } = lobby;
  if (problem) return drawProblem(problem);
  const loading = html`<p class="soft" role="status">${WORDING.loading}</p>`;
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
