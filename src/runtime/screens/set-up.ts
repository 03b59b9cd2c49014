// The panel on which players are entered. It loads with the cover, so autostart does without it.
import { html } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import { isOff, store, stored } from '../../ui/browser/storage.js';
import type { Choice, CoverArt, Lineup, Preview } from '../../ui/setup/preview.js';
import '../../ui/setup/setup.js';
import { WORDING } from '../../ui/wording.js';
import type { ScreenHost } from './screen-host.js';

/** The settings of the game that is being set up. */
export interface SetUpSettings {
  readonly preview?: Preview;
  readonly art?: CoverArt;
  readonly lineupToOffer?: Lineup;
  readonly choices: Choice[];
  readonly chosen: Record<string, string>;
}

export interface SetUpActions {
  choose(name: string, value: string): void;
  /** Calls `proceed`, unless that would lose a saved game which the players choose to keep. */
  confirmNewGame(proceed: () => void): void;
  start(lineup: Lineup): void;
  enterRoom(): void;
  /** Someone has begun to use the panel. */
  onFocus(): void;
}

/** Where the names that were last entered are kept, in a game that offers them again. */
function namesKeyOf<T extends GameTypes>({ definition, storage, players }: ScreenHost<T>) {
  const remembers = definition.features.highScores && !isOff(storage) && !players.length;
  return remembers ? `names:${definition.tag}` : undefined;
}

function rememberedLineup<T extends GameTypes>(host: ScreenHost<T>): Lineup | undefined {
  const key = namesKeyOf(host);
  if (!key || host.computers) return undefined;
  const players = stored(key)?.split('\n', host.definition.seating.most);
  return players && { players, computers: 0, extraTime: [] };
}

export function drawSetUp<T extends GameTypes>(
  host: ScreenHost<T>,
  settings: SetUpSettings,
  actions: SetUpActions,
) {
  const { t, definition } = host;
  const start = (lineup: Lineup) =>
    actions.confirmNewGame(() => {
      const key = namesKeyOf(host);
      if (key) store(key, lineup.players.join('\n'));
      actions.start(lineup);
    });
  const offersRooms = typeof host.server === 'string' && !host.isGraded;
  const roomButton = html`<button class="picker soft" @click=${actions.enterRoom}>
    ${t(WORDING.severalDevices)}
  </button>`;
  return html`<h2>${t(WORDING.whoIsPlaying)}</h2>
    <p class="soft">${t(definition.words.tagline)}</p>
    <chalk-setup
      .preview=${settings.preview}
      .note=${settings.art?.note}
      .seating=${definition.seating}
      .offersExtraTime=${host.permissions.extraTime}
      .keepsFirst=${host.isGraded}
      .lineup=${settings.lineupToOffer ?? rememberedLineup(host)}
      .choices=${settings.choices}
      .chosen=${settings.chosen}
      .choose=${actions.choose}
      .extras=${[host.drawExtras?.(), offersRooms ? roomButton : null]}
      .start=${start}
      @focusin=${actions.onFocus}
    ></chalk-setup>`;
}
