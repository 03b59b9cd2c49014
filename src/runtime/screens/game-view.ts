import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import { isOff, store, stored } from '../../ui/browser/storage.js';
import { drawConfirmation } from '../../ui/frame/confirmation.js';
import { drawFrame, drawHelp, type Tool } from '../../ui/frame/frame.js';
import { WORDING } from '../../ui/wording.js';
import { loadCode } from '../game-loader.js';
import type { LifeCycle, LifeCycleParts } from '../life-cycle.js';
import { drawBetweenMatches } from './between-matches.js';
import type { ScreenHost } from './screen-host.js';

interface Host<T extends GameTypes> extends ScreenHost<T>, ReactiveElement {
  muted: boolean;
}

/** Draws a game's element as its life cycle now stands, and works the tools in its bar. */
export class GameView<T extends GameTypes> implements ReactiveController {
  /** Present while How to play is open. */
  private help?: { pausedGame: boolean };

  constructor(
    private readonly host: Host<T>,
    private readonly lifeCycle: LifeCycle<T>,
    private readonly parts: LifeCycleParts<T>,
  ) {
    host.addController(this);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  hostUpdate() {
    const { host } = this;
    const { state } = this.lifeCycle;
    if (!host.hasUpdated && !isOff(host.storage) && stored('muted') === 'yes') host.muted = true;
    // Help never hides a game whose clock is running, unless that clock is other people's too.
    const snapshot = state.name === 'playing' && state.session.driver.snapshot;
    if (snapshot && !snapshot.paused && !snapshot.end) this.help = undefined;
  }

  draw() {
    const { t, definition } = this.host;
    const { session, roomClient } = this.lifeCycle;
    const { loader, errors } = this.parts;
    const sheet = this.drawSheet();
    return drawFrame(
      {
        title: t(definition.words.title),
        clock: session && loader.board!.drawGameClock(session),
        tools: this.tools(),
        news: roomClient?.drawNews(),
        notice: t(errors.notice),
        dismissNotice: () => errors.show(undefined),
        screen: this.drawScreen(!!sheet),
        sheet,
        announcement: session?.presenter.announcement,
      },
      t,
    );
  }

  private drawScreen(covered: boolean) {
    const { host, lifeCycle, parts } = this;
    const { state, session, roomClient } = lifeCycle;
    if (!session) {
      const screen = drawBetweenMatches(state, { ...parts, host, lifeCycle }, parts.loader);
      return html`<div class="screen" ?inert=${covered}>${screen}</div>`;
    }
    const mayPlayAgain = host.permissions.newGame && !roomClient?.isInClass;
    const again = mayPlayAgain ? () => this.playAgain() : undefined;
    return parts.loader.board!.drawPlay(session, { covered, again });
  }

  private drawSheet() {
    const { t, definition, isSprinting } = this.host;
    const { confirmations, loader } = this.parts;
    const { howToPlay = [] } = (isSprinting ? loader.sprint : definition.words) ?? {};
    if (this.help) return drawHelp(t(howToPlay), () => this.toggleHelp(), t);
    const { current } = confirmations;
    return current && drawConfirmation(current, () => confirmations.close(), t);
  }

  private tools(): (Tool | undefined)[] {
    const { host } = this;
    const { t } = host;
    const { roomClient } = this.lifeCycle;
    const isFull = (host.getRootNode() as Document).fullscreenElement === host;
    const fullScreen: Tool = {
      name: isFull ? 'shrink' : 'grow',
      label: t(isFull ? WORDING.leaveFullScreen : WORDING.fullScreen),
      press: () => (isFull ? document.exitFullscreen() : host.requestFullscreen()),
    };
    return [
      this.pauseTool(),
      roomClient ? roomClient.leaveTool : this.printTool(),
      {
        name: host.muted ? 'muted' : 'sound',
        label: t(host.muted ? WORDING.unmute : WORDING.mute),
        press: () => this.toggleSound(),
      },
      {
        name: 'help',
        label: t(WORDING.howToPlay),
        press: () => this.toggleHelp(),
        isDisabled: this.isUnpausable && !roomClient,
      },
      // A class's page has a button to sign out, which must stay in view.
      document.fullscreenEnabled && !roomClient?.room?.ofClass ? fullScreen : undefined,
    ];
  }

  /** Whether a clock is running that cannot be stopped, as during a question. */
  private get isUnpausable(): boolean {
    const snapshot = this.lifeCycle.session?.driver.snapshot;
    return !!snapshot && !snapshot.end && !snapshot.paused && !snapshot.canPause;
  }

  private pauseTool(): Tool | undefined {
    const { t } = this.host;
    const driver = this.lifeCycle.session?.driver;
    if (!driver || driver.snapshot.end || driver.isFollower) return undefined;
    if (driver.snapshot.paused)
      return { name: 'play', label: t(WORDING.resumeGame), press: () => this.lifeCycle.resume() };
    const press = () => driver.pause();
    return { name: 'pause', label: t(WORDING.pause), press, isDisabled: this.isUnpausable };
  }

  private printTool(): Tool | undefined {
    const { t, renderRoot } = this.host;
    const print = this.findPrinter();
    if (!print) return undefined;
    const press = () => this.parts.errors.warnIfFails(loadCode(print(renderRoot)));
    return { name: 'print', label: t(WORDING.print), press };
  }

  /** What prints the match on screen, or else the one that is being set up, in a game that can. */
  private findPrinter() {
    const { session, state } = this.lifeCycle;
    if (session)
      return session.renderer.print?.bind(null, session.driver.snapshot.view, this.host.t);
    return state.name === 'error' ? undefined : this.parts.nextGame.art?.print;
  }

  private playAgain(): void {
    const { session } = this.lifeCycle;
    const proceed = () => this.lifeCycle.leave();
    const warning = session?.renderer.warnBeforeLeaving?.(session.scene);
    if (warning) this.parts.confirmations.ask({ ...warning, proceed });
    else proceed();
  }

  private toggleSound(): void {
    const { host } = this;
    host.muted = !host.muted;
    if (!isOff(host.storage)) store('muted', host.muted ? 'yes' : 'no');
  }

  private toggleHelp(): void {
    const { help, lifeCycle } = this;
    const { state } = lifeCycle;
    const driver = state.name === 'playing' ? state.session.driver : undefined;
    this.help = help ? undefined : { pausedGame: !!driver?.snapshot.canPause };
    if (this.help?.pausedGame) driver!.pause();
    else if (help?.pausedGame) void lifeCycle.resume();
    this.host.requestUpdate();
    if (this.help) void this.focusHelp();
  }

  private async focusHelp(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('.steps')?.focus({ preventScroll: true });
  }
}
