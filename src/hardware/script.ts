import type { GameTypes } from '../engine/game.js';
import type { Translator } from '../engine/translator.js';
import type { Button } from './kit-link.js';
import type { Lines } from './protocol.js';

/** What a kit shows, and what each of its buttons then does. */
export interface KitScreen extends Partial<Record<Button, () => void>> {
  lines: Lines;
  /** It shows a running clock. */
  ticks?: boolean;
}

export interface KitScene<T extends GameTypes> {
  t: Translator;
  view: T['view'];
  /** The seat that this kit belongs to; none when it serves the table. */
  seat?: number;
  now: number;
  /** Those open to this kit. */
  actions: T['action'][];
  /** What plays the first of those with that type, if there is one. */
  press(type: T['action']['type']): (() => void) | undefined;
  pause(): void;
  /** A seat's name, in letters that the LCD has and at most so long. */
  nameOf(seat: number, length: number): string;
}

/** A game's own screens on a kit. */
export interface KitScript<T extends GameTypes> {
  screenFor(scene: KitScene<T>): KitScreen;
}
