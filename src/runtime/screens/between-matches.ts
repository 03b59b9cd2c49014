// What an element shows while it has no match on screen.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import { isOff, store, stored } from '../../ui/browser/storage.js';
import '../../ui/frame/loading.js';
import { seatMark } from '../../ui/icons.js';
import type { Lineup } from '../../ui/setup/preview.js';
import { WORDING } from '../../ui/wording.js';
import type { State } from '../life-cycle-state.js';
import type { LifeCycle, LifeCycleParts } from '../life-cycle.js';
import type { PupilPermissions } from '../permissions.js';

export interface ScreenHost<T extends GameTypes> {
  readonly t: Translator;
  readonly definition: GameDefinition<T>;
  readonly players: string[];
  readonly computers?: number;
  readonly storage?: string;
  readonly server?: string;
  readonly skipsSetUp: boolean;
  readonly isGraded: boolean;
  readonly permissions: PupilPermissions;
  readonly hold?: Promise<unknown>;
  /** Present where questions that could not be fetched may be tried again. */
  readonly retryQuestions?: () => void;
  /** What the game adds to its set-up screen. */
  drawExtras?(): unknown;
}

export class BetweenMatches<T extends GameTypes> {
  constructor(
    private readonly host: ScreenHost<T>,
    private readonly lifeCycle: LifeCycle<T>,
    private readonly parts: LifeCycleParts<T>,
  ) {}

  draw() {
    const { t, permissions, hold, skipsSetUp } = this.host;
    const { state } = this.lifeCycle;
    const loading = html`<chalk-loading></chalk-loading>`;
    if (state.name === 'room') return state.client.draw();
    if (state.name === 'error') return this.drawError(state.error);
    if (state.name === 'offer') return this.besideCover(this.drawOffer(state));
    if (!permissions.newGame && !hold)
      return html`<div class="spread waiting"><p role="status">${t(WORDING.noGamesLeft)}</p></div>`;
    // A board that is about to be drawn for play is not worth drawing twice.
    if (skipsSetUp) return html`<div class="spread waiting">${loading}</div>`;
    const isReady = state.name === 'setup' && this.parts.nextGame.art;
    return this.besideCover(isReady ? this.drawSetUp() : loading);
  }

  private besideCover(panel: unknown) {
    const { art } = this.parts.nextGame;
    return html`<div class="spread lobby">
      <div class="picture">${guard([art], () => art?.picture)}</div>
      <div class="panel">${panel}</div>
    </div>`;
  }

  private drawError({ code, phrase }: GameError) {
    const { t, retryQuestions } = this.host;
    const retry = code === 'bad-questions' ? retryQuestions : undefined;
    return html`<div class="problem" part="error" role="alert" tabindex="0" data-focus>
      <h2>${t(WORDING.cannotStart)}</h2>
      <p>${t(phrase)}</p>
      ${retry && html`<button class="primary" part="button" @click=${retry}>${t(WORDING.tryAgain)}</button>`}
    </div>`;
  }

  private drawOffer({ match, isInOtherTab }: State<T> & { name: 'offer' }) {
    const { t } = this.host;
    const { lifeCycle } = this;
    return html`<h2>${t(isInOtherTab ? WORDING.elsewhere : WORDING.welcomeBack)}</h2>
      <div id="offer-note">
        <p class="soft">${t(isInOtherTab ? WORDING.elsewhereNote : WORDING.savedGame)}</p>
        ${isInOtherTab ? null : html`<chalk-open-question .match=${match}></chalk-open-question>`}
      </div>
      <ul class="names">
        ${match.snapshot.seats.map(({ name }, seat) => html`<li>${seatMark(seat)}<bdi>${name}</bdi></li>`)}
      </ul>
      <div class="buttons">
        <button
          class="primary"
          part="button"
          data-focus
          aria-describedby="offer-note"
          @click=${() => lifeCycle.resume()}
        >
          ${t(isInOtherTab ? WORDING.playHere : WORDING.resume)}
        </button>
        <button @click=${() => this.replaceSave(() => lifeCycle.leave())}>
          ${t(WORDING.newGame)}
        </button>
      </div>`;
  }

  private drawSetUp() {
    const { host, lifeCycle } = this;
    const { t, definition } = host;
    const { nextGame } = this.parts;
    const choose = (name: string, value: string) => {
      nextGame.choose({ [name]: value });
      lifeCycle.checkSettings();
    };
    const offersRooms = typeof host.server === 'string' && !host.isGraded;
    const door = html`<button class="picker soft" @click=${() => lifeCycle.enterRoom()}>
      ${t(WORDING.severalDevices)}
    </button>`;
    return html`<h2>${t(WORDING.whoIsPlaying)}</h2>
      <p class="soft">${t(definition.words.tagline)}</p>
      <chalk-setup
        .preview=${nextGame.preview}
        .note=${nextGame.art?.note}
        .seating=${definition.seating}
        .offersExtraTime=${host.permissions.extraTime}
        .keepsFirst=${host.isGraded}
        .lineup=${nextGame.lineupToOffer ?? this.rememberedLineup}
        .choices=${nextGame.choices}
        .chosen=${nextGame.chosen}
        .choose=${choose}
        .extras=${[host.drawExtras?.(), offersRooms ? door : null]}
        .start=${(lineup: Lineup) => this.replaceSave(() => void this.start(lineup))}
        @focusin=${() => lifeCycle.loadRest()}
      ></chalk-setup>`;
  }

  /** Where the names that were last entered are kept, in a game that offers them again. */
  private get namesKey(): string | undefined {
    const { definition, storage, players } = this.host;
    const remembers = definition.features.highScores && !isOff(storage) && !players.length;
    return remembers ? `names:${definition.tag}` : undefined;
  }

  private get rememberedLineup(): Lineup | undefined {
    const { definition, computers } = this.host;
    if (!this.namesKey || computers) return undefined;
    const players = stored(this.namesKey)?.split('\n', definition.seating.most);
    return players && { players, computers: 0, extraTime: [] };
  }

  private async start(lineup: Lineup): Promise<void> {
    this.parts.nextGame.replacePlayers(lineup);
    if (this.namesKey) store(this.namesKey, lineup.players.join('\n'));
    await this.lifeCycle.start();
    this.lifeCycle.session?.presenter.rest();
  }

  /** Asks first if the browser holds an unfinished game, which another tab may have just saved. */
  private async replaceSave(proceed: () => void): Promise<void> {
    const { loader, saves, confirmations } = this.parts;
    if (!loader.board && saves.hasSave) await this.lifeCycle.loadRest();
    const unfinished = saves.findUnfinished();
    if (!unfinished) return proceed();
    confirmations.ask({
      ...this.host.t(WORDING.discarding),
      proceed() {
        saves.discard(unfinished);
        proceed();
      },
    });
  }
}
