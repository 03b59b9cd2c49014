import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../engine/game.js';
import { TITLES } from '../../engine/titles.js';
import type { Translator } from '../../engine/translator.js';
import type { GameElement } from '../../runtime/game-element.js';
import type { Lobby } from '../../runtime/lobby.js';
import { isOff, store, stored } from '../browser/storage.js';
import { icon, type IconName } from '../icons.js';
import { WORDING } from '../wording.js';
import { box } from './box.js';
import { drawConfirmation } from './confirmation.js';
import { FocusKeeper } from './focus-keeper.js';
import { FoldFitter } from './fold-fitter.js';
import { drawLobby } from './lobby-screens.js';
import { sheet } from './sheet.js';
import { allowSinglePresses } from './single-press.js';

interface Tool {
  name: IconName;
  label: string;
  press(): void;
  barred?: boolean;
}

const drawTool = ({ name, label, press, barred = false }: Tool) =>
  html`<button
    class="tool"
    aria-label=${label}
    title=${label}
    aria-disabled=${barred || nothing}
    @click=${() => barred || press()}
  >
    ${icon(name)}
  </button>`;

/** What surrounds every game: the bar and its tools, notices, help and announcements. */
export class Frame<T extends GameTypes> {
  /** Present while How to play is open. */
  private help?: { pausedGame: boolean };

  constructor(
    private readonly host: GameElement<T>,
    private readonly lobby: Lobby<T>,
  ) {
    host.addController(this);
    new FocusKeeper(host);
    new FoldFitter(host);
    allowSinglePresses(host);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  get t(): Translator {
    return this.host.t;
  }

  hostUpdate() {
    const { host } = this;
    if (!host.hasUpdated && !isOff(host.storage) && stored('muted') === 'yes') host.muted = true;
    // Help never hides a game whose clock is running, unless that clock is other people's too.
    const snapshot = this.lobby.session?.table.snapshot;
    if (snapshot && !snapshot.paused && !snapshot.end && !this.lobby.roomClient)
      this.help = undefined;
  }

  draw() {
    const { host, lobby } = this;
    const { session, loaded, confirmation } = lobby;
    const covered = !!(this.help || confirmation);
    const mayPlayAgain = host.permissions.newGame && !lobby.roomClient?.isInClass;
    const again = mayPlayAgain ? () => this.playAgain() : undefined;
    const announcement = session?.presenter.announcement;
    return box(
      html`
        <div class="bar" part="bar">
          <span id="title" class="title">${this.t(TITLES[host.kind.tag])}</span>
          ${session && loaded?.drawGameClock(session)}
          ${this.tools().map((tool) => (tool ? drawTool(tool) : null))}
        </div>
        ${lobby.roomClient?.drawNews()} ${lobby.notice && this.drawNotice(lobby.notice)}
        <div class="body">
          ${
            session
              ? loaded?.drawPlay(session, { covered, again })
              : html`<div class="screen" ?inert=${covered}>
                  ${lobby.roomClient?.draw() ?? drawLobby(lobby, host)}
                </div>`
          }
          ${this.help ? this.drawHelp() : confirmation && drawConfirmation(confirmation, () => lobby.closeConfirmation(), this.t)}
        </div>
        <div class="unseen" role="status" aria-live="polite">
          ${keyed(announcement, html`<p>${announcement?.words}</p>`)}
        </div>
      `,
      this.t,
    );
  }

  /** An absent tool keeps its slot, so that no button takes on another's job under the focus. */
  private tools(): (Tool | false)[] {
    const { host } = this;
    const snapshot = this.lobby.session?.table.snapshot;
    const inPlay = !!snapshot && !snapshot.end;
    const barred = inPlay && !snapshot.paused && !snapshot.canPause;
    const { session, preview, problem, roomClient } = this.lobby;
    const print = session
      ? session.renderer.print?.bind(null, session.table.snapshot.view, this.t)
      : !problem && preview?.print;
    const isFull = (host.getRootNode() as Document).fullscreenElement === host;
    return [
      inPlay &&
        !session!.table.isFollower &&
        (snapshot.paused
          ? { name: 'play', label: this.t(WORDING.resumeGame), press: () => host.resume() }
          : { name: 'pause', label: this.t(WORDING.pause), press: () => host.pause(), barred }),
      roomClient
        ? roomClient.tool
        : !!print && {
            name: 'print',
            label: this.t(WORDING.print),
            press: () => this.lobby.attempt(print(host.renderRoot)),
          },
      {
        name: host.muted ? 'muted' : 'sound',
        label: this.t(host.muted ? WORDING.unmute : WORDING.mute),
        press: () => this.toggleSound(),
      },
      {
        name: 'help',
        label: this.t(WORDING.howToPlay),
        press: () => this.toggleHelp(),
        barred: barred && !roomClient,
      },
      document.fullscreenEnabled && {
        name: isFull ? 'shrink' : 'grow',
        label: this.t(isFull ? WORDING.leaveFullScreen : WORDING.fullScreen),
        press: () => void (isFull ? document.exitFullscreen() : host.requestFullscreen()),
      },
    ];
  }

  private playAgain(): void {
    const { lobby } = this;
    const warning = lobby.session?.renderer.warnBeforeLeaving?.(lobby.session.scene);
    if (warning) lobby.confirm({ ...warning, proceed: () => lobby.leave() });
    else lobby.leave();
  }

  private toggleSound(): void {
    const { host } = this;
    host.muted = !host.muted;
    if (!isOff(host.storage)) store('muted', host.muted ? 'yes' : 'no');
  }

  private toggleHelp(): void {
    const { host, help } = this;
    const { roomClient, session } = this.lobby;
    this.help = help
      ? undefined
      : { pausedGame: !roomClient && !!session?.table.snapshot.canPause };
    if (this.help?.pausedGame) host.pause();
    else if (help?.pausedGame) host.resume();
    host.requestUpdate();
    if (this.help) void this.focusHelp();
  }

  private async focusHelp(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('.steps')?.focus({ preventScroll: true });
  }

  private drawHelp() {
    const close = () => this.toggleHelp();
    return sheet(
      this.t(WORDING.howToPlay),
      html`<ol class="steps" tabindex="0" aria-labelledby="sheet-title">
          ${this.t(this.host.kind.words.howToPlay).map((step) => html`<li>${step}</li>`)}
        </ol>
        <button class="primary" data-focus @click=${close}>${this.t(WORDING.gotIt)}</button>`,
      close,
    );
  }

  private drawNotice(notice: string) {
    const dismiss = () => {
      this.lobby.notice = undefined;
      this.host.requestUpdate();
    };
    return html`<div class="notice" part="notice">
      <p role="alert">${notice}</p>
      ${drawTool({ name: 'cross', label: this.t(WORDING.dismiss), press: dismiss })}
    </div>`;
  }
}
