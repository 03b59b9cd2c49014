import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import { KitLink, type Button, type Health } from '../../hardware/kit-link.js';
import type { Lines } from '../../hardware/protocol.js';
import type { KitScreen, KitScript } from '../../hardware/script.js';
import { KIT } from '../../hardware/wording.js';
import { GAME_CONNECTED, STANDINGS_CHANGED } from '../../ui/events.js';
import { loadCode } from '../game-loader.js';
import { gamesServedBy, seatOf, type KitGame } from './game-finder.js';
import { screenOf } from './game-screen.js';

const TICK_MS = 200;

/** Joins a kit, real or simulated, to the game that it serves. */
export class DeviceController implements ReactiveController {
  health?: Health;
  /** What was last sent to the LCD. */
  lines: Lines = ['', ''];

  private link?: KitLink;
  private lastUsed?: EventTarget;
  /** Each game's script, by its tag. It is undefined while it loads, and for a game that has none. */
  private readonly scripts = new Map<string, KitScript<GameTypes> | undefined>();
  private listening?: AbortController;
  private tick?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Element & ReactiveControllerHost & { t: Translator }) {
    host.addController(this);
  }

  /** Where several games share the kit, this is the one that was used last. */
  get game(): KitGame | undefined {
    const games = gamesServedBy(this.host);
    return games.find((game) => game === this.lastUsed) ?? games[0];
  }

  get isOpen(): boolean {
    return !!this.link;
  }

  hostConnected() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const onGameEvent = (event: Event) => {
      const used = gamesServedBy(this.host).find((game) => event.composedPath().includes(game));
      if (used && event.type !== STANDINGS_CHANGED && event.type !== GAME_CONNECTED)
        this.lastUsed = used;
      this.link?.refresh();
      this.host.requestUpdate();
    };
    for (const name of [
      STANDINGS_CHANGED,
      GAME_CONNECTED,
      'game-start',
      'focusin',
      'pointerdown',
    ]) {
      document.addEventListener(name, onGameEvent, { signal, capture: true });
    }
  }

  hostDisconnected() {
    this.listening?.abort();
  }

  open(write: (bytes: Uint8Array) => void): void {
    this.close(false);
    this.link = new KitLink({
      write,
      lines: () => this.updateLines(),
      onPress: (button) => this.press(button),
      onHealth: (health) => {
        if (health !== this.health) this.host.requestUpdate();
        this.health = health;
      },
    });
    this.link.open();
  }

  close(saysGoodbye: boolean): void {
    clearTimeout(this.tick);
    this.link?.close(saysGoodbye);
    this.link = undefined;
    this.health = undefined;
  }

  receive(bytes: Uint8Array): void {
    this.link?.receive(bytes);
  }

  private get screen(): KitScreen {
    const { game, scripts } = this;
    if (!game) return { lines: ['Chalkplay', this.host.t(KIT.noGame)] };
    const { tag } = game.definition;
    if (!scripts.has(tag)) void game.errors.warnIfFails(this.loadScript(game));
    return screenOf(game, scripts.get(tag), seatOf(this.host, game));
  }

  private async loadScript({ definition, lifeCycle }: KitGame): Promise<void> {
    const { tag, load } = definition;
    this.scripts.set(tag, undefined);
    await lifeCycle.loadRest();
    this.scripts.set(tag, load.kit && (await loadCode(load.kit())));
    this.link?.refresh();
  }

  private updateLines(): Lines {
    const { lines, ticks } = this.screen;
    clearTimeout(this.tick);
    if (ticks) this.tick = setTimeout(() => this.link?.refresh(), TICK_MS);
    if (String(lines) !== String(this.lines)) this.host.requestUpdate();
    this.lines = lines;
    return lines;
  }

  private press(button: Button): void {
    const act = this.screen[button];
    if (!act) return;
    this.game?.revealer.notePress('kit');
    act();
  }
}
