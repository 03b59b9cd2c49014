import { css, html, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { drawTopicButtons } from '../../authoring/built-in/topic-buttons.js';
import { FocusMover } from '../../authoring/focus-mover.js';
import { GameForms } from '../../authoring/game-forms.js';
import { drawTableSize } from '../../components/class-dashboard/table-size-field.js';
import { GAMES } from '../../games/index.js';
import type { Project } from '../../packaging/project.js';
import type { GameToPlay } from '../../protocol/classes/calls.js';
import type { Assignment, RoomDoor } from '../../protocol/classes/records.js';
import { loadCode } from '../../runtime/game-loader.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { WORDING } from '../../ui/wording.js';
import { HOMEWORK } from '../homework/wording.js';
import { EditorLauncher } from '../library/editor-launcher.js';
import { drawGamePicker, gamesToPick } from '../library/game-picker.js';
import type { PickedGame } from '../library/saved-game.js';
import { CHOOSING } from '../place.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawPastGames } from './past-games.js';
import { LIVE } from './wording.js';

const loadPreparing = () => loadCode(import('../library/game-to-play.js'));

/** Starts a game for a class to play together, and then holds its dashboard. */
class LiveScreen extends ClassScreen {
  static override styles = css`
    .saved-choice {
      max-inline-size: 46em;
      margin-block-start: 0.6em;
    }
    .past-games {
      max-inline-size: 46em;
      margin-block-start: 1em;
    }
    :is(.another-game, .past-games) > summary {
      font-weight: 700;
    }
    .another-game > .panel {
      margin-block-start: 0.3em;
    }
  `;

  @state() private gameId?: string;
  @state() private tableSize?: number;
  /** The form for a different game is open, above the dashboard. */
  @state() private isChoosing = false;
  /** A topic has been pressed, which is the quick way, so Start goes on to the projector's view. */
  @state() private isQuick = false;
  @state() private hasDashboard = false;

  private readonly forms = new GameForms(GAMES);
  private readonly running = new Running(this);
  private readonly focusMover = new FocusMover(this);
  private readonly editor = new EditorLauncher(this, (_, savedId) => {
    if (savedId) this.pick(savedId);
    this.isChoosing = true;
    void this.focusMover.moveTo(savedId ? '#play-live' : '#make-game');
  });

  private get place() {
    const { place } = this.context;
    return place.screen === 'class' ? place : undefined;
  }

  private get game(): PickedGame | undefined {
    return gamesToPick(this.context.desk, this.t).find(({ id }) => id === this.gameId);
  }

  protected override willUpdate(changed: PropertyValues) {
    this.gameId ??= gamesToPick(this.context.desk, this.t)[0]!.id;
    if (!this.hasUpdated) this.isChoosing = this.place?.detail === CHOOSING;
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

  private async playSaved(): Promise<void> {
    const { context, game: picked, t } = this;
    if (!picked) return this.focusMover.moveTo('#saved-game');
    this.isQuick = false;
    await this.play(picked.title, async () =>
      (await loadPreparing()).gameToPlayOf(context, picked, t, this.tableSize),
    );
  }

  private async playTopic(project: Project): Promise<void> {
    this.isQuick = true;
    await this.play(project.title, async () =>
      (await loadPreparing()).gameToPlayOfProject(project, this.t),
    );
  }

  private async play(title: string, prepare: () => Promise<GameToPlay>): Promise<void> {
    const { context, details, t } = this;
    const open = async () => {
      await context.call('playLive', { classId: details.id, game: await prepare() });
      return t(LIVE.ready, { title });
    };
    if (!(await this.running.run(open))) return;
    this.isChoosing = false;
    // A reload is to show the game, and not the choice again.
    if (this.place?.detail) context.go({ ...this.place, detail: undefined });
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
      hidesTopics: true,
      pick: (id) => this.pick(id),
      makeGame: () => this.editor.open({ kind: 'game' }),
    });
    const form = game && forms.get(game.game);
    const changeSize = (size: number) => (this.tableSize = size);
    return html`<p class="soft">${hint}</p>
      ${drawTopicButtons({ play: (project) => this.playTopic(project) })}
      <div class="stack saved-choice">
        <h4>${t(LIVE.saved)}</h4>
        ${picker} ${form && drawTableSize({ t, form }, game, this.tableSize, changeSize)}
        <div class="buttons">
          <button
            id="play-live"
            class="primary"
            aria-disabled=${this.running.ariaDisabled}
            @click=${this.playSaved}
          >
            ${icon('play')}${t(LIVE.play)}
          </button>
        </div>
      </div>`;
  }

  private drawDashboard({ code }: RoomDoor) {
    if (!this.hasDashboard) return html`<p class="soft">${this.t(WORDING.loading)}</p>`;
    return keyed(
      code,
      html`<class-dashboard
        server="."
        storage="off"
        .projectsSprints=${this.isQuick}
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
