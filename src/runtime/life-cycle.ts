import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import { isSprint, isSprintSave } from '../engine/pace.js';
import type { Confirmations } from '../ui/frame/confirmation.js';
import { WORDING } from '../ui/wording.js';
import type { ErrorReporter } from './error-reporter.js';
import type { GameLoader } from './game-loader.js';
import {
  isOccupied,
  nextState,
  sessionIn,
  type LifeCycleEvent,
  type State,
} from './life-cycle-state.js';
import type { LocalMatch } from './match/local-match.js';
import type { MatchDriver } from './match/match-driver.js';
import type { Session, SessionHost } from './match/session.js';
import type { NextGame } from './next-game.js';
import type { RoomClient, RoomHost } from './room/room-client.js';
import { isInRoom } from './saving/save-slot.js';
import type { SavedGames } from './saving/saved-games.js';

export interface LifeCycleHost<T extends GameTypes> extends SessionHost<T>, RoomHost<T> {
  readonly autostart: boolean;
  readonly skipsSetUp: boolean;
  /** Gives nothing once the teacher's questions, if there are any, have been read. */
  loadBank?(): Promise<void> | undefined;
}

export interface LifeCycleParts<T extends GameTypes> {
  loader: GameLoader<T>;
  nextGame: NextGame<T>;
  saves: SavedGames<T>;
  errors: ErrorReporter;
  confirmations: Confirmations;
  /** A saved game has been found, and may be about to open. */
  onSaveFound(view: T['view']): void;
}

/** Each of these may have to wait for a download. It is then judged by the state that it finds. */
type Request = { type: 'open' | 'check' | 'start' } | { type: 'restore'; saved: string };

/** Runs the state machine in `life-cycle-state.ts`: opens, starts, resumes and leaves matches. */
export class LifeCycle<T extends GameTypes> {
  private current: State<T> = { name: 'loading' };
  private requestCount = 0;
  private latestStart = 0;
  /** Requests are numbered. One that opens a match overrules any earlier ones that are still waiting. */
  private overruledBelow = 0;
  private loadingRest?: Promise<unknown>;

  constructor(
    private readonly host: LifeCycleHost<T>,
    private readonly parts: LifeCycleParts<T>,
  ) {}

  get state(): Readonly<State<T>> {
    return this.current;
  }

  get session(): Session<T> | undefined {
    return sessionIn(this.state);
  }

  get roomClient(): RoomClient<T> | undefined {
    return this.state.name === 'room' ? this.state.client : undefined;
  }

  /** Takes in the settings as they now are, unless a match is under way. */
  async open(): Promise<void> {
    if (this.roomClient || this.host.room || isInRoom(this.host)) {
      this.checkSettings();
      await this.enterRoom();
    } else if (this.state.name !== 'playing' && this.checkSettings()) {
      await this.request({ type: 'open' });
      // Only the sprint's own code can check its settings.
      if (isSprint(this.host.options)) await this.request({ type: 'check' });
      else if (this.loadingRest) await this.loadTopics();
    }
  }

  async start(): Promise<void> {
    if (this.roomClient || this.host.room) return (await this.enterRoom())?.start();
    if (this.host.permissions.newGame) await this.request({ type: 'start' });
  }

  restore(saved: string): Promise<void> {
    return this.request({ type: 'restore', saved });
  }

  /** Opens the saved game on offer, or else ends a pause. */
  async resume(): Promise<void> {
    const { state, parts } = this;
    parts.confirmations.close();
    if (state.name !== 'offer') return this.session?.driver.resume();
    // Another tab may have played on since the offer was made.
    const match = parts.saves.find() ?? state.match;
    const download = match.loadTopics();
    if (!download) return this.resumeMatch(match);
    // Something else may take the screen meanwhile.
    const resumeIfOffered = () => (this.state === state ? this.resume() : undefined);
    await parts.errors.warnIfFails(download.then(resumeIfOffered));
  }

  /** Goes back to the set-up screen. The save stays until another game starts. */
  leave(): void {
    const { nextGame, saves } = this.parts;
    this.closeMatch();
    this.send({ type: 'no-save-found' });
    nextGame.carryPlayersOver();
    if (!this.checkSettings() || this.roomClient) return;
    const waiting = saves.findInterrupted(this.host.skipsSetUp);
    if (waiting) this.send({ type: 'save-found', match: waiting, isInOtherTab: false });
    else if (this.host.skipsSetUp) void this.start();
  }

  /** Takes the match or the offer off the screen. An element that is in a room stays there. */
  closeMatch(): void {
    this.send({ type: 'match-closed' });
  }

  /** Gives nothing if the code for rooms could not be downloaded. */
  async enterRoom(): Promise<RoomClient<T> | undefined> {
    const { loader, errors, confirmations, nextGame } = this.parts;
    const rooms = await loader.loadRooms().catch((error) => {
      // Any screen that is already up can still be used, so it stays.
      if (this.state.name === 'loading') this.fail(error);
      else errors.warn(error);
    });
    if (!rooms) return undefined;
    const client =
      this.roomClient ??
      new rooms.RoomClient<T>(this.host, {
        errors,
        confirmations,
        nextGame,
        loadGame: () => this.loadRest().then(() => !!loader.board),
        loadSprint: () => loader.loadSprint().then(() => loader.sprint!),
        openMatch: (driver) => this.openMatch(driver),
        closeMatch: () => this.closeMatch(),
        onLeft: () => this.send({ type: 'room-left' }),
      });
    this.send({ type: 'room-entered', client });
    // The door shows the game's cover.
    if (!loader.cover) void errors.warnIfFails(loader.loadSetUp());
    await client.followAttribute();
    return client;
  }

  /** Says whether the settings can be played, and shows why if they cannot. */
  checkSettings(): boolean {
    // A script that failed to download fails again until the page is reloaded.
    if (this.state.name === 'error' && this.state.error.code === 'load-failed') return false;
    try {
      this.parts.nextGame.check();
    } catch (error) {
      this.fail(error);
      return false;
    }
    this.parts.errors.noteSuccess();
    this.send({ type: 'settings-passed' });
    return true;
  }

  /** Says whether the teacher's questions could be had, and shows why if they could not. */
  async loadBank(): Promise<boolean> {
    try {
      // The settings may name another bank while one is on its way.
      while (this.host.loadBank?.()) await this.host.loadBank();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** The second step of loading: everything that the first screen did without. It never rejects. */
  async loadRest(): Promise<void> {
    const { loader, errors } = this.parts;
    this.loadingRest ??= loader.loadBoard().then(
      () => Promise.all([errors.warnIfFails(loader.loadRest()), this.loadTopics()]),
      (error) => this.fail(error),
    );
    await this.loadingRest;
  }

  /** Loads the topics that the settings name, ahead of their first question. A room's server deals its own. */
  private async loadTopics(): Promise<void> {
    const { host, parts } = this;
    if (this.roomClient || host.room) return;
    await parts.loader.loadTopics(host.options)?.catch((error) => this.fail(error));
  }

  /** The only place where the state changes. A session that the new state does not hold is closed. */
  private send(event: LifeCycleEvent<T>): void {
    const next = nextState(this.current, event);
    if (sessionIn(next) !== this.session) this.session?.close();
    this.current = next;
    this.host.requestUpdate();
  }

  /** A match under way is never given up for the sake of the next one. */
  private fail(error: unknown): void {
    const { errors } = this.parts;
    if (!(error instanceof GameError) || this.session) return errors.warn(error);
    this.send({ type: 'failed', error });
    errors.reportOnce(error);
  }

  /**
   * Serves a request at once if it lacks nothing. Otherwise it waits, and then looks again, as
   * anything may have changed meanwhile.
   */
  private async request(request: Request): Promise<void> {
    const number = ++this.requestCount;
    if (request.type === 'start') this.latestStart = number;
    const isOverruled = () =>
      request.type === 'open' ? isOccupied(this.state) : number < this.overruledBelow;
    try {
      while (!isOverruled()) {
        const missing = this.missingFor(request);
        if (!missing.length) return await this.serve(request, number);
        // A check or a restore leaves the screen as it is, as it may come to nothing.
        if (request.type === 'open' || request.type === 'start') this.send({ type: 'waiting' });
        await Promise.all(missing);
      }
    } catch (error) {
      this.fail(error);
    }
  }

  /** Starts whatever a request cannot be served without. */
  private missingFor(request: Request): Promise<unknown>[] {
    const { host } = this;
    const { loader, saves, nextGame } = this.parts;
    const { type } = request;
    const showsSetUp = type === 'open' && !host.skipsSetUp;
    const needsBoard = !showsSetUp || saves.hasSave;
    const needsSprint =
      isSprint(host.options) || isSprintSave('saved' in request ? request.saved : saves.text);
    // A classic game does without its topics until the second step, as it opens on no question.
    const needsTopics = isSprint(host.options)
      ? type === 'start' || type === 'check'
      : type === 'start' && this.loadingRest;
    const downloads = [
      showsSetUp && !loader.cover && loader.loadSetUp(),
      needsBoard && !loader.board && loader.loadBoard(),
      needsBoard && needsSprint && !loader.sprint && loader.loadSprint(),
      showsSetUp && saves.hasSave && !loader.drawOffer && loader.loadOffer(),
      needsTopics && loader.loadTopics(host.options),
      host.loadBank?.(),
    ].filter((each) => !!each);
    const deal = type === 'start' && !downloads.length && nextGame.prepareDeal();
    return deal ? [deal] : downloads;
  }

  private async serve(request: Request, number: number): Promise<void> {
    switch (request.type) {
      case 'open':
        return this.showFirstScreen();
      case 'check':
        return void this.checkSettings();
      case 'start':
        return this.dealMatch();
      case 'restore':
        return this.restoreMatch(request.saved, number);
    }
  }

  private async showFirstScreen(): Promise<void> {
    const { host, parts } = this;
    if (!host.isConnected || !this.checkSettings()) return;
    const saved = parts.saves.find();
    if (saved) {
      parts.nextGame.recall(saved);
      parts.onSaveFound(saved.snapshot.view);
      this.checkSettings();
    }
    if (saved && this.opensByItself(saved)) return this.openFoundSave(saved);
    if (saved && !saved.snapshot.end)
      this.send({ type: 'save-found', match: saved, isInOtherTab: false });
    else this.send({ type: 'no-save-found' });
    if (host.skipsSetUp) await this.start();
  }

  /** If its topics cannot be had it is offered instead, so that a new game can still be started. */
  private async openFoundSave(match: LocalMatch<T>): Promise<void> {
    const download = match.loadTopics();
    if (!download) return this.resumeMatch(match);
    void this.loadRest();
    try {
      await download;
    } catch (error) {
      this.parts.errors.warn(error);
      return this.send({ type: 'save-found', match, isInOtherTab: false });
    }
    await this.request({ type: 'open' });
  }

  /** Whether a save that is found on arrival goes on screen without being offered first. */
  private opensByItself({ snapshot: { end, view } }: LocalMatch<T>): boolean {
    const { autostart, skipsSetUp } = this.host;
    // An invitation still lets in someone who once left the game.
    if (end?.reason === 'quit' && !autostart) return false;
    // The other boards of a call may still be waiting for its last line.
    return skipsSetUp || (!!end && !!this.parts.loader.board!.renderer.isSpreadOut?.(view));
  }

  private dealMatch(): void {
    if (this.roomClient || !this.checkSettings()) return;
    const match = this.parts.nextGame.deal();
    // Any other start that is waiting, as after a double press, is the same start.
    this.overruledBelow = this.latestStart + 1;
    this.openMatch(match).begin();
  }

  private async restoreMatch(saved: string, number: number): Promise<void> {
    const { errors, saves } = this.parts;
    try {
      if (this.roomClient) throw new GameError('illegal-action', WORDING.notOpen);
      const match = saves.read(saved);
      const download = match.loadTopics();
      if (download) {
        await Promise.all([download, this.loadRest()]);
        if (number >= this.overruledBelow) await this.restoreMatch(saved, number);
        return;
      }
      this.overruledBelow = number;
      await this.resumeMatch(match);
    } catch (error) {
      errors.warn(error);
    }
  }

  private async resumeMatch(match: LocalMatch<T>): Promise<void> {
    const session = this.openMatch(match);
    session.open();
    session.save();
    await this.loadRest();
  }

  private openMatch(driver: MatchDriver<T>): Session<T> {
    const { loader, saves, nextGame, errors, confirmations } = this.parts;
    const { Session } = loader.board!;
    const { renderer } = isSprint(driver.snapshot.view) ? loader.sprint! : loader.board!;
    // The match that is leaving saves its clock first, so that it is not taken for another tab's.
    this.session?.close();
    const slot = this.roomClient ? undefined : saves.claimSlot();
    confirmations.close();
    nextGame.noteMatch(driver);
    void errors.warnIfFails(loader.loadFor(driver.snapshot.view));
    const session = new Session(this.host, renderer, driver, {
      slot,
      errors,
      confirmations,
      loaded: loader,
      onOvertaken: () => this.yieldToOtherTab(),
      onPlay: () => void this.loadRest(),
      restart: (choices) => this.restart(choices),
    });
    this.send({ type: 'match-opened', session });
    return session;
  }

  private yieldToOtherTab(): void {
    this.host.link?.serveAgain();
    this.parts.confirmations.close();
    this.closeMatch();
    // The offer comes with the second step, which a game that nobody has moved in has yet to load.
    void this.loadRest();
    const match = this.parts.saves.find();
    if (match) this.send({ type: 'save-found', match, isInOtherTab: true });
    else this.leave();
  }

  private restart(choices: Record<string, string>): void {
    if (!this.host.permissions.newGame) return;
    this.host.link?.serveAgain();
    this.parts.nextGame.choose(choices);
    this.parts.nextGame.lineup = this.session!.driver.lineup;
    this.closeMatch();
    void this.start();
  }
}
