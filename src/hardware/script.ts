import type { GameTypes } from '../engine/game.js';
import type { Translator } from '../engine/translator.js';
import type { Button } from './kit-link.js';
import type { Lines } from './protocol.js';

/** What a kit shows, and what each of its buttons then does. */
export interface KitScreen extends Partial<Record<Button, () => void>> {
  lines: Lines;
  /** The screen shows a running clock, so it must be redrawn as time passes. */
  ticks?: boolean;
}

/** What a game's script is told, to choose a screen by. */
export interface KitScene<T extends GameTypes> {
  t: Translator;
  view: T['view'];
  /** The seat that this kit belongs to. It is absent when all the players share the kit. */
  seat?: number;
  now: number;
  /** The actions that are open to this kit. */
  actions: T['action'][];
  /** Gives a function that plays the first open action of this type, if there is one, with any
   * fields added. */
  press(type: T['action']['type'], fields?: object): (() => void) | undefined;
  pause(): void;
  /** Gives a seat's name, in letters that the LCD has and at most so long. */
  nameOf(seat: number, length: number): string;
}

/** A game's own screens on a kit. */
export interface KitScript<T extends GameTypes> {
  screenFor(scene: KitScene<T>): KitScreen;
}
