// What an element shows while it has no match on screen.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import '../../ui/frame/loading.js';
import type { Lineup } from '../../ui/setup/preview.js';
import { WORDING } from '../../ui/wording.js';
import type { State } from '../life-cycle-state.js';
import type { LifeCycle, LifeCycleParts } from '../life-cycle.js';
import type { ScreenHost } from './screen-host.js';

const drawLoading = () => html`<chalk-loading></chalk-loading>`;

export class BetweenMatches<T extends GameTypes> {
  constructor(
    private readonly host: ScreenHost<T>,
    private readonly lifeCycle: LifeCycle<T>,
    private readonly parts: LifeCycleParts<T>,
  ) {}

  draw() {
    const { t, permissions, hold, skipsSetUp } = this.host;
    const { state } = this.lifeCycle;
    if (state.name === 'room') return state.client.draw();
    if (state.name === 'error') return this.drawError(state.error);
    if (state.name === 'offer') return this.besideCover(this.drawOffer(state));
    if (!permissions.newGame && !hold)
      return html`<div class="spread waiting"><p role="status">${t(WORDING.noGamesLeft)}</p></div>`;
    // A board that is about to be drawn for play is not worth drawing twice.
    if (skipsSetUp) return html`<div class="spread waiting">${drawLoading()}</div>`;
    const isReady = state.name === 'setup' && this.parts.nextGame.art;
    return this.besideCover(isReady ? this.drawSetUp() : drawLoading());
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
    const { lifeCycle } = this;
    const { drawOffer } = this.parts.loader;
    if (!drawOffer) return drawLoading();
    const resume = () => lifeCycle.resume();
    const newGame = () => this.confirmNewGame(() => lifeCycle.leave());
    return drawOffer({ match, isInOtherTab, resume, newGame }, this.host.t);
  }

  private drawSetUp() {
    const { lifeCycle } = this;
    const { loader, nextGame } = this.parts;
    return loader.drawSetUp!(this.host, nextGame, {
      choose(name, value) {
        nextGame.choose({ [name]: value });
        lifeCycle.checkSettings();
      },
      confirmNewGame: (proceed) => this.confirmNewGame(proceed),
      start: (lineup) => this.start(lineup),
      enterRoom: () => lifeCycle.enterRoom(),
      onFocus: () => lifeCycle.loadRest(),
    });
  }

  private async start(lineup: Lineup): Promise<void> {
    this.parts.nextGame.replacePlayers(lineup);
    await this.lifeCycle.start();
    this.lifeCycle.session?.presenter.rest();
  }

  /** Asks first if the browser holds an unfinished game, which another tab may have just saved. */
  private async confirmNewGame(proceed: () => void): Promise<void> {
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
