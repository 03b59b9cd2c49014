import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import { KitLink, type Button, type Health } from '../../hardware/kit-link.js';
import type { Lines } from '../../hardware/protocol.js';
import type { KitScreen, KitScript } from '../../hardware/script.js';
import { KIT } from '../../hardware/wording.js';
import { ARRIVED, SHOWN } from '../../ui/events.js';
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
  private readonly scripts = new Map<string, KitScript<GameTypes> | undefined>();
  private listening?: AbortController;
  private tick?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Element & ReactiveControllerHost & { t: Translator }) {
    host.addController(this);
  }

  /** Of several games that share the kit, the one last used. */
  get game(): KitGame | undefined {
    const games = gamesServedBy(this.host);
    return games.find((game) => game === this.lastUsed) ?? games[0];
  }

  get isOpen(): boolean {
    return !!this.link;
  }

  hostConnected() {
    const { signal } = (this.listening = new AbortController());
    const notice = (event: Event) => {
      const used = gamesServedBy(this.host).find((game) => event.composedPath().includes(game));
      if (used && event.type !== SHOWN && event.type !== ARRIVED) this.lastUsed = used;
      this.link?.refresh();
      this.host.requestUpdate();
    };
    for (const name of [SHOWN, ARRIVED, 'game-start', 'focusin', 'pointerdown']) {
      document.addEventListener(name, notice, { signal, capture: true });
    }
  }

  hostDisconnected() {
    this.listening?.abort();
  }

  open(write: (bytes: Uint8Array) => void): void {
    this.close(false);
    this.link = new KitLink({
      write,
      lines: () => this.look(),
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
    this.link = this.health = undefined;
  }

  hear(bytes: Uint8Array): void {
    this.link?.hear(bytes);
  }

  private get screen(): KitScreen {
    return this.screenFor(this.game);
  }

  private screenFor(game?: KitGame): KitScreen {
    const { scripts } = this;
    if (!game) return { lines: ['Chalkplay', this.host.t(KIT.noGame)] };
    const { tag, load } = game.definition;
    if (!scripts.has(tag)) {
      scripts.set(tag, undefined);
      const keep = async () => {
        await game.lifeCycle.loadRest();
        scripts.set(tag, load.kit && (await loadCode(load.kit())));
        this.link?.refresh();
      };
      void game.errors.warnIfFails(keep());
    }
    return screenOf(game, scripts.get(tag), seatOf(this.host, game));
  }

  private look(): Lines {
    const { lines, ticks } = this.screen;
    clearTimeout(this.tick);
    if (ticks) this.tick = setTimeout(() => this.link?.refresh(), TICK_MS);
    if (String(lines) !== String(this.lines)) this.host.requestUpdate();
    return (this.lines = lines);
  }

  private press(button: Button): void {
    const act = this.screen[button];
    if (act) this.game?.revealer.notePress('kit');
    act?.();
  }
}
