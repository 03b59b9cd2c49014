import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawTopicButtons } from '../../authoring/built-in/topic-buttons.js';
import { drawRadioCards } from '../../authoring/controls.js';
import { takePassedGame } from '../../authoring/passed-game.js';
import type { EarlierGame } from '../../components/class-dashboard/earlier-games.js';
import { unpredictableText } from '../../engine/random.js';
import { titleOfGame } from '../../games/names.js';
import { whenText } from '../../i18n/formats.js';
import type { Project } from '../../packaging/project.js';
import type { Overview } from '../../protocol/messages.js';
import { OWN_SERVER } from '../../runtime/classes/calls.js';
import { openNextGame, openRoom } from '../../runtime/room/room-socket.js';
import { define } from '../../ui/define.js';
import { gameToPlayOfProject } from '../library/game-to-play.js';
import { TeachScreen } from '../screen.js';
import { TEACH } from '../wording.js';
import { LastRoom } from './last-room.js';
import { QUICK_GAME } from './wording.js';

type Players = 'same' | 'new';

/** Opens a quick game, which needs no class, with one press on a topic. */
class PlayNow extends TeachScreen {
  static override styles = css`
    .last-game {
      gap: 0.2em;
      padding-block: 0.6em;
    }
    .earlier-games > summary {
      font-weight: 700;
    }
  `;

  @state() private chosenPlayers?: Players;

  private readonly lastRoom = new LastRoom(this);

  /** Unless the teacher says otherwise, pupils who are still connected keep their room. */
  private get players(): Players {
    if (!this.lastRoom.overview) return 'new';
    return this.chosenPlayers ?? (this.lastRoom.isInUse ? 'same' : 'new');
  }

  /** A game from the builder is opened as soon as it is known who is to play it. */
  protected override async updated() {
    if (!this.lastRoom.isKnown) return;
    const fromBuilder = await takePassedGame('play');
    if (fromBuilder) await this.play(fromBuilder);
  }

  private async open(project: Project): Promise<void> {
    const { lastRoom, t } = this;
    const pass = this.players === 'same' ? lastRoom.pass : undefined;
    const token = pass?.token ?? unpredictableText();
    const opening = { ...(await gameToPlayOfProject(project, t)), kind: 'class', token } as const;
    if (pass) await openNextGame(OWN_SERVER, pass.code, opening, t);
    else {
      const code = await openRoom(OWN_SERVER, opening, t);
      lastRoom.replaceWith({ code, token });
    }
    // The teacher may have gone to another screen meanwhile.
    if (this.isConnected) this.context.go({ screen: 'game' });
  }

  private play(project: Project): Promise<void> {
    const { messages } = this.context;
    messages.clear();
    return messages.reportErrors(() => this.open(project));
  }

  /** A dashboard that has no room shows the form for a new one. */
  private openForm(): void {
    const isPlanning = this.players === 'same';
    if (!isPlanning) this.lastRoom.replaceWith(undefined);
    this.context.go({ screen: 'game', isPlanning });
  }

  private reopen(game: EarlierGame): void {
    this.lastRoom.replaceWith({ code: game.code, token: game.token });
    this.context.go({ screen: 'game' });
  }

  private drawLastGame({ title, game, code }: Overview) {
    const { t, context } = this;
    return html`<section class="panel last-game" aria-label=${t(QUICK_GAME.lastGame)}>
      <div class="spread">
        <p>
          ${t(QUICK_GAME.lastGame)}: <b><bdi>${title || titleOfGame(game, t)}</bdi> · ${code}</b>.
          ${t(QUICK_GAME.connected, { count: this.lastRoom.connectedCount })}
        </p>
        <button @click=${() => context.go({ screen: 'game' })}>${t(QUICK_GAME.backToGame)}</button>
      </div>
      ${drawRadioCards({
        name: 'players',
        legend: t(QUICK_GAME.who),
        look: 'chips',
        chosen: this.players,
        cards: [
          { value: 'same', title: t(QUICK_GAME.samePupils) },
          { value: 'new', title: t(QUICK_GAME.newPupils) },
        ],
        choose: (players) => (this.chosenPlayers = players as Players),
      })}
    </section>`;
  }

  private drawEarlierGame(game: EarlierGame) {
    const { t } = this;
    const name = [game.title, game.code].filter(Boolean).join(' · ');
    const when = whenText(game.deletedAt, t);
    return html`<li class="panel spread">
      <p>
        <b><bdi>${name}</bdi></b> <span class="soft">${t(QUICK_GAME.keptUntil, { when })}</span>
      </p>
      <button aria-label="${t(QUICK_GAME.open)}: ${name}" @click=${() => this.reopen(game)}>
        ${t(QUICK_GAME.open)}
      </button>
    </li>`;
  }

  private drawEarlierGames() {
    const { t } = this;
    const { earlierGames } = this.lastRoom;
    if (!earlierGames.length) return null;
    return html`<details class="earlier-games">
      <summary>${t(QUICK_GAME.earlier, { count: earlierGames.length })}</summary>
      <ul class="stack">
        ${earlierGames.map((game) => this.drawEarlierGame(game))}
      </ul>
    </details>`;
  }

  protected override render() {
    const { t } = this;
    const { overview } = this.lastRoom;
    // Whether there is a last game decides where the topics are, and they must not move under a press.
    if (!this.lastRoom.isKnown) return t(TEACH.loading);
    return html`<div class="stack">
      ${overview && this.drawLastGame(overview)}
      <div class="spread">
        <p>${t(this.players === 'same' ? QUICK_GAME.leadForSame : QUICK_GAME.lead)}</p>
        <button @click=${this.openForm}>${t(QUICK_GAME.ownQuestions)}</button>
      </div>
      ${drawTopicButtons({ play: (project) => this.play(project) })} ${this.drawEarlierGames()}
    </div>`;
  }
}

define('chalk-play-now', PlayNow);
