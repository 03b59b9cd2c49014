import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import type { Session } from '../../runtime/match/session.js';
import type { PupilPermissions } from '../../runtime/permissions.js';

type AnySession = Session<GameTypes>;

/** What grading reads of the match that is open. */
export interface GradedSession {
  readonly driver: Pick<AnySession['driver'], 'snapshot' | 'marksOf'>;
  readonly presenter: Pick<AnySession['presenter'], 'happenings'>;
}

/** What grading needs of a game's element. */
export interface GradedGame extends Pick<HTMLElement, 'addEventListener'> {
  readonly t: Translator;
  readonly definition: Pick<GameDefinition<GameTypes>, 'tag' | 'load'>;
  readonly options: GameTypes['options'];
  readonly lifeCycle: { readonly session?: GradedSession; loadBank(): Promise<boolean> };
  readonly isSprinting: boolean;

  players: string[];
  computers?: number;
  storage?: string;
  isGraded: boolean;
  passMark?: number;
  permissions: PupilPermissions;
  /** No match opens or starts until this has settled. */
  hold?: Promise<unknown>;

  save(): string | null;
  restore(saved: string): Promise<void>;
  startOver(): void;
}

/** Keeps a game from starting until `work` is done, and any hold that is put on it meanwhile. */
export function holdGame(game: Pick<GradedGame, 'hold'>, work: Promise<unknown>): void {
  const hold: Promise<unknown> = work.finally(() => {
    if (game.hold === hold) game.hold = undefined;
    return game.hold;
  });
  game.hold = hold;
}
