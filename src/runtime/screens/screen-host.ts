import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import type { PickableBank } from '../bank/file-picker.js';
import type { PupilPermissions } from '../permissions.js';

/** What the screens need of a game's element. */
export interface ScreenHost<T extends GameTypes> {
  readonly t: Translator;
  readonly definition: GameDefinition<T>;
  readonly players: string[];
  readonly computers?: number;
  readonly storage?: string;
  readonly server?: string;
  readonly skipsSetUp: boolean;
  readonly isSprinting: boolean;
  readonly isGraded: boolean;
  readonly permissions: PupilPermissions;
  readonly hold?: Promise<unknown>;
  /** Present where questions that could not be fetched may be tried again. */
  readonly retryQuestions?: () => void;
  /** Present in a game that can ask a teacher's own questions. */
  readonly bankController?: PickableBank;
  /** What the game adds to its set-up screen. */
  drawExtras?(): unknown;
}
