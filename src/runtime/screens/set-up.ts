// The panel on which players are entered. It loads with the cover, so autostart does without it.
import { html } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import { isOff, store, stored } from '../../ui/browser/storage.js';
import type { Lineup } from '../../ui/setup/preview.js';
import { BEFORE_PLAY } from '../../ui/setup/screen-wording.js';
import '../../ui/setup/setup.js';
import { drawFilePicker } from '../bank/file-picker.js';
import { confirmNewGame } from './confirm-new-game.js';
import type { ScreenContext } from './screen-context.js';
import type { ScreenHost } from './screen-host.js';

/** Where the names that were last entered are kept, in a game that offers them again. */
function namesKeyOf<T extends GameTypes>({ definition, storage, players }: ScreenHost<T>) {
  const remembers = definition.features.highScores && !isOff(storage) && !players.length;
  return remembers ? `names:${definition.tag}` : undefined;
}

function rememberedLineup<T extends GameTypes>(host: ScreenHost<T>): Lineup | undefined {
  const key = namesKeyOf(host);
  if (!key || host.computers) return undefined;
  const players = stored(key)?.split('\n', host.definition.seating.most);
  const needsRival = host.isSprinting && players?.length === 1 && host.computers === undefined;
  return players && { players, computers: needsRival ? 1 : 0, extraTime: [] };
}

async function startGame<T extends GameTypes>(
  { host, lifeCycle, nextGame }: ScreenContext<T>,
  lineup: Lineup,
): Promise<void> {
  const key = namesKeyOf(host);
  if (key) store(key, lineup.players.join('\n'));
  nextGame.replacePlayers(lineup);
  await lifeCycle.start();
  // The first move's button may lie where Start was, and must not take the second half of a double press.
  lifeCycle.session?.presenter.rest();
}

export function drawSetUp<T extends GameTypes>(context: ScreenContext<T>) {
  const { host, lifeCycle, nextGame } = context;
  const { t, definition, bankController, isSprinting } = host;
  const start = (lineup: Lineup) => confirmNewGame(context, () => startGame(context, lineup));
  function choose(name: string, value: string) {
    nextGame.choose({ [name]: value });
    lifeCycle.checkSettings();
  }
  const offersRooms = typeof host.server === 'string' && !host.isGraded;
  const roomButton = html`<button class="picker soft" @click=${() => lifeCycle.enterRoom()}>
    ${t(BEFORE_PLAY.severalDevices)}
  </button>`;
  const extras = [
    bankController && drawFilePicker(bankController, t),
    host.drawExtras?.(),
    offersRooms ? roomButton : null,
  ];
  return html`<h2>${t(BEFORE_PLAY.whoIsPlaying)}</h2>
    <p class="soft">${t(isSprinting ? BEFORE_PLAY.sprintTagline : definition.words.tagline)}</p>
    <chalk-setup
      .preview=${nextGame.preview}
      .isSprint=${isSprinting}
      .note=${nextGame.art?.note}
      .seating=${definition.seating}
      .offersExtraTime=${host.permissions.extraTime}
      .keepsFirst=${host.isGraded}
      .lineup=${nextGame.lineupToOffer ?? rememberedLineup(host)}
      .choices=${nextGame.choices}
      .chosen=${nextGame.chosen}
      .choose=${choose}
      .extras=${extras}
      .start=${start}
      @focusin=${() => lifeCycle.loadRest()}
    ></chalk-setup>`;
}
