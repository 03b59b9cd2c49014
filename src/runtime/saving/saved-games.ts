import type { GameTypes } from '../../engine/game.js';
import type { MatchInputs } from '../../engine/match.js';
import { isSprintSave } from '../../engine/pace.js';
import { WORDING } from '../../ui/wording.js';
import type { ErrorReporter } from '../error-reporter.js';
import type { GameLoader } from '../game-loader.js';
import type { LocalMatch } from '../match/local-match.js';
import { SaveSlot } from './save-slot.js';

interface Host extends Element {
  readonly storage?: string;
  /** The settings that tell this game's save from that of another game in the same place. */
  readonly identity: object;
  readonly link?: { pending?: string };
  /** The ids of the questions that are written into the page. Absent in a game that asks none. */
  readonly inlineQuestionIds?: string[];
}

/** Finds and reads the game that this browser has saved for an element. */
export class SavedGames<T extends GameTypes> {
  private slot?: SaveSlot;
  /** The id of the unfinished match that the players have agreed to lose. */
  private discarded?: string;

  constructor(
    private readonly host: Host,
    private readonly loader: Pick<GameLoader<T>, 'board' | 'sprint'>,
    private readonly nextGame: { matchId: string; inputs: MatchInputs },
    private readonly errors: Pick<ErrorReporter, 'warn'>,
  ) {}

  /** Unlike `find`, this works before the board has loaded. */
  get hasSave(): boolean {
    return !!this.text;
  }

  get text(): string | null | undefined {
    return this.findSlot()?.read();
  }

  /** Whether the rules have loaded. Until they have, no save is found. */
  get canRead(): boolean {
    return !!this.loader.board;
  }

  /** Throws a `bad-save` or `newer-save` error for text that it cannot open. */
  read(saved: string): LocalMatch<T> {
    const board = this.loader.board!;
    return board.LocalMatch.restore(board, saved, this.nextGame.matchId, this.nextGame.inputs);
  }

  /** A save that cannot be read, or is another quiz's, is moved out of harm's way. */
  find(): LocalMatch<T> | undefined {
    const { board } = this.loader;
    const slot = this.findSlot();
    const saved = slot?.read();
    if (!slot || !saved || !board || slot.isHeld) return undefined;
    // Another tab may have saved a sprint under the same name, which this one has no code for.
    if (isSprintSave(saved) && !this.loader.sprint) return undefined;
    // A page that names its save has chosen to keep it, whatever the questions become.
    const ids = this.host.storage ? undefined : this.host.inlineQuestionIds;
    if (ids?.length && slot.isOfAnotherQuiz(ids)) {
      slot.setAside();
      return undefined;
    }
    try {
      const match = this.read(saved);
      const displaced = board.displacedSave(slot, board.game.tag);
      return displaced ? this.read(displaced) : match;
    } catch (error) {
      slot.setAside();
      this.errors.warn(error, WORDING.setAside);
      return undefined;
    }
  }

  /** The saved match that a new game would write over, unless the players have agreed to that. */
  findUnfinished(): LocalMatch<T> | undefined {
    const match = this.find();
    return match?.snapshot.end || match?.snapshot.matchId === this.discarded ? undefined : match;
  }

  /**
   * After a match is left: the game that a link's match interrupted. Where the next game starts
   * without asking, it may also be one that another tab has saved.
   */
  findInterrupted(startsUnasked: boolean): LocalMatch<T> | undefined {
    const before = this.slot;
    return this.findSlot() !== before || startsUnasked ? this.findUnfinished() : undefined;
  }

  discard(match: LocalMatch<T>): void {
    this.discarded = match.snapshot.matchId;
  }

  /** The slot for a match that is about to open, made safe to write over. None if storage is off. */
  claimSlot(): SaveSlot | undefined {
    this.find();
    const ids = this.host.inlineQuestionIds;
    if (ids) this.slot?.noteQuestions(ids);
    return this.slot;
  }

  /** A slot remembers what it last saw, so the same one is kept until the settings name another. */
  private findSlot(): SaveSlot | undefined {
    const { host } = this;
    const slot = SaveSlot.for(host, host.storage, host.identity, host.link?.pending);
    if (slot?.key !== this.slot?.key) this.slot = slot;
    return this.slot;
  }
}
