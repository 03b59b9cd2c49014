import type { GameTypes } from '../../engine/game.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { isOvertaken } from './other-tabs.js';
import type { SaveSlot } from './save-slot.js';

export interface SavedMatch {
  tag: string;
  /** The match as the player was last told of it. */
  snapshot(): Pick<Snapshot<GameTypes>, 'matchId' | 'end'>;
  save(): string;
  /** Over a call, each tab is a board of its own, so two may rightly hold one match. */
  mayBeInTwoTabs(): boolean;
  onUnsaved(): void;
  /** Another tab has taken the match up, so this one must stop. */
  onOvertaken(): void;
}

/** Keeps one match in its slot, and notices when another tab has played on with it. */
export class Autosave {
  /** Whether this browser holds the match as it now stands. */
  isSaved = false;
  hasYielded = false;

  constructor(
    private readonly slot: SaveSlot,
    private readonly match: SavedMatch,
  ) {}

  listen(signal: AbortSignal): void {
    // No action marks the time that passes between moves, so the clock is saved on the way out.
    const saveClock = () => this.saveClock();
    addEventListener('storage', () => this.yieldIfOvertaken(), { signal });
    addEventListener('pagehide', saveClock, { signal });
    document.addEventListener('visibilitychange', saveClock, { signal });
    signal.addEventListener('abort', saveClock);
  }

  save(): void {
    this.isSaved = this.slot.write(this.match.save());
    if (!this.isSaved) this.match.onUnsaved();
  }

  /** Play from a stale position would undo the other tab's moves, and give a second try at its questions. */
  yieldIfOvertaken(): boolean {
    if (!this.hasYielded && this.isOvertaken) {
      this.hasYielded = true;
      this.match.onOvertaken();
    }
    return this.hasYielded;
  }

  private get isOvertaken(): boolean {
    const { matchId, end } = this.match.snapshot();
    return !end && !this.match.mayBeInTwoTabs() && isOvertaken(this.slot, this.match.tag, matchId);
  }

  private saveClock(): void {
    if (this.hasYielded) return;
    if (this.slot.isOurs) this.save();
    else if (!this.match.snapshot().end && !this.isOvertaken)
      this.slot.displaced = this.match.save();
  }
}
