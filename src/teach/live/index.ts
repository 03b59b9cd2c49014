import { css, html, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FocusMover } from '../../authoring/focus-mover.js';
import { GameForms } from '../../authoring/game-forms.js';
import { drawTableSize } from '../../components/class-dashboard/table-size-field.js';
import { GAMES } from '../../games/index.js';
import type { Assignment, RoomDoor } from '../../protocol/classes/records.js';
import { loadCode } from '../../runtime/game-loader.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { WORDING } from '../../ui/wording.js';
import { HOMEWORK } from '../homework/wording.js';
import { EditorLauncher } from '../library/editor-launcher.js';
import { drawGamePicker, gamesToPick } from '../library/game-picker.js';
import type { PickedGame } from '../library/saved-game.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawPastGames } from './past-games.js';
import { LIVE } from './wording.js';

/** Starts a game for a class to play together, and then holds its dashboard. */
class LiveScreen extends ClassScreen {
  static override styles = css`
    .live-start {
      max-inline-size: 46em;
    }
    .past-games {
      max-inline-size: 46em;
      margin-block-start: 1em;
    }
    :is(.another-game, .past-games) > summary {
      font-weight: 700;
    }
    .another-game > .panel {
      max-inline-size: 46em;
      margin-block-start: 0.3em;
    }
  `;

  @state() private gameId?: string;
  @state() private tableSize?: number;
  /** The form for a different game is open, above the dashboard. */
  @state() private isChoosing = false;
  @state() private hasDashboard = false;

  private readonly forms = new GameForms(GAMES);
  private readonly running = new Running(this);
  private readonly focusMover = new FocusMover(this);
  private readonly editor = new EditorLauncher(this, (_, savedId) => {
    if (savedId) this.pick(savedId);
    this.isChoosing = true;
    void this.focusMover.moveTo(savedId ? '#play-live' : '#make-game');
  });

  private get game(): PickedGame | undefined {
    return gamesToPick(this.context.desk, this.t).find(({ id }) => id === this.gameId);
  }

  protected override willUpdate(changed: PropertyValues) {
    this.gameId ??= gamesToPick(this.context.desk, this.t)[0]!.id;
    if (changed.has('details') && this.details.live && !this.hasDashboard)
      void this.loadDashboard();
  }

  protected override async firstUpdated() {
    await this.forms.load();
    this.requestUpdate();
  }

  private loadDashboard(): Promise<void> {
    return this.context.messages.reportErrors(async () => {
      await loadCode(import('../../components/class-dashboard/index.js'));
      this.hasDashboard = true;
    });
  }

  private pick(id: string): void {
    this.gameId = id;
    this.tableSize = undefined;
  }

  private async play(): Promise<void> {
    const { context, details, game: picked, t } = this;
    if (!picked) return this.focusMover.moveTo('#saved-game');
    const open = async () => {
      const { gameToPlayOf } = await loadCode(import('../library/game-to-play.js'));
      const game = await gameToPlayOf(context, picked, t, this.tableSize);
      await context.call('playLive', { classId: details.id, game });
      return t(LIVE.ready, { title: picked.title });
    };
    if (!(await this.running.run(open))) return;
    this.isChoosing = false;
    await this.focusMover.moveTo('#live-room');
  }

  /** A room also closes when a different game takes its place, here or in another tab. */
  private async onClosed(): Promise<void> {
    const { context } = this;
    const hadFocus = this.matches(':focus-within');
    await context.refresh();
    await this.updateComplete;
    if (this.details.live || this.running.isBusy) return;
    context.messages.inform(this.t(LIVE.closed));
    if (hadFocus) await this.focusMover.moveTo('#play-live');
  }

  private async delete({ id, title }: Assignment): Promise<void> {
    const { context, details, t } = this;
    const isDeleted = await this.running.run(async () => {
      await context.call('deleteAssignment', { classId: details.id, assignmentId: id });
      return t(HOMEWORK.deleted, { title });
    }, id);
    if (isDeleted) await this.focusMover.moveTo('summary, #play-live');
  }

  private drawChoice(hint: string) {
    const { t, game, forms } = this;
    const picker = drawGamePicker({
      t,
      desk: this.context.desk,
      picked: game,
      pick: (id) => this.pick(id),
      makeGame: () => this.editor.open({ kind: 'game' }),
    });
    const form = game && forms.get(game.game);
    const changeSize = (size: number) => (this.tableSize = size);
    return html`<p class="soft">${hint}</p>
      ${picker} ${form && drawTableSize({ t, form }, game, this.tableSize, changeSize)}
      <div class="buttons">
        <button
          id="play-live"
          class="primary"
          aria-disabled=${this.running.ariaDisabled}
          @click=${this.play}
        >
          ${icon('play')}${t(LIVE.play)}
        </button>
      </div>`;
  }

  private drawDashboard({ code }: RoomDoor) {
    if (!this.hasDashboard) return html`<p class="soft">${this.t(WORDING.loading)}</p>`;
    return keyed(
      code,
      html`<class-dashboard
        server="."
        storage="off"
        .pass=${{ code, token: this.context.token }}
        @class-closed=${this.onClosed}
      ></class-dashboard>`,
    );
  }

  private drawPresentGame() {
    const { t } = this;
    const { live } = this.details;
    if (!live)
      return html`<section class="live-start panel">
        <h3>${t(LIVE.heading)}</h3>
        ${this.drawChoice(t(LIVE.hint))}
      </section>`;
    const onToggle = ({ target }: Event) => (this.isChoosing = (target as HTMLDetailsElement).open);
    // The dashboard has its own news, and the page's last message would cover it all through the game.
    const clearMessage = () => this.context.messages.clear();
    return html`<div class="stack">
      <details class="another-game" .open=${this.isChoosing} @toggle=${onToggle}>
        <summary>${t(LIVE.another)}</summary>
        <div class="panel">${this.drawChoice(t(LIVE.anotherHint))}</div>
      </details>
      <div id="live-room" tabindex="-1" @click=${clearMessage}>${this.drawDashboard(live)}</div>
    </div>`;
  }

  protected override render() {
    const { t, context, details } = this;
    if (this.editor.isOpen) return this.editor.draw();
    return html`${this.drawPresentGame()}
    ${drawPastGames({
      t,
      details,
      openReport: ({ id }) =>
        context.go({ screen: 'class', classId: details.id, tab: 'reports', detail: id }),
      delete: (game) => this.delete(game),
    })}`;
  }
}

define('chalk-live', LiveScreen);
