// What a game tells its set-up screen.
import type { GameTypes } from '../../engine/game.js';
import type { Phrase } from '../../engine/phrase.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Seat } from '../../engine/seats.js';
import type { Translator } from '../../engine/translator.js';

/** What a match would be like, with the options as they are. */
export interface Preview {
  seats: Seat[];
  takesComputers: boolean;
  asksQuestions: boolean;
}

/** A setting that the players choose. */
export interface Choice {
  /** The option that it sets. */
  name: string;
  label: Phrase;
  /** Values with their labels. The first is the default. */
  options: Record<string, Phrase>;
  /** It is shown only when at least this many people play. */
  people?: number;
}

/** Who plays. A blank name stands for the seat's usual one. */
export interface Lineup {
  players: string[];
  computers: number;
  extraTime: ExtraTime[];
}

/** What is shown of a game before play. */
export interface CoverArt {
  picture: unknown;
  /** Draws a line that depends on how many people play, such as the best score. */
  note?(people: number): unknown;
  print?(root: ParentNode): Promise<void>;
}

export interface Cover<T extends GameTypes> {
  /** The options have been checked, and the seed is the one that will be played. */
  draw(options: T['options'], seed: string, t: Translator): CoverArt;
}
