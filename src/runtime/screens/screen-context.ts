import type { GameTypes } from '../../engine/game.js';
import type { Confirmations } from '../../ui/frame/confirmation.js';
import type { Choice, CoverArt, Lineup, Preview } from '../../ui/setup/preview.js';
import type { LocalMatch } from '../match/local-match.js';
import type { ScreenHost } from './screen-host.js';

/** What the screens draw from and act on, while there is no match. */
export interface ScreenContext<T extends GameTypes> {
  host: ScreenHost<T>;
  confirmations: Pick<Confirmations, 'ask'>;
  lifeCycle: {
    readonly session?: { presenter: { rest(): void } };
    start(): Promise<void>;
    resume(): void;
    leave(): void;
    enterRoom(): void;
    checkSettings(): void;
    loadRest(): Promise<void>;
  };
  nextGame: {
    readonly preview?: Preview;
    readonly art?: CoverArt;
    readonly lineupToOffer?: Lineup;
    readonly choices: Choice[];
    readonly chosen: Record<string, string>;
    choose(choices: Record<string, string>): void;
    replacePlayers(lineup: Lineup): void;
  };
  saves: {
    readonly hasSave: boolean;
    readonly canRead: boolean;
    findUnfinished(): LocalMatch<T> | undefined;
    discard(match: LocalMatch<T>): void;
  };
}
