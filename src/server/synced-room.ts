import { readRoom } from './read-room.js';
import { Refusal, refuse } from './refusal.js';
import type { Entry, RecordedEntry } from './room/entries.js';
import { entriesOf, type Journal } from './room/journal.js';
import type { Room, RoomSetup } from './room/room.js';
import type { GroupWriter } from './store/group-writer.js';
import type { Store } from './store/store.js';

export interface SyncDependencies {
  store: Store;
  writer: GroupWriter;
}

export interface SyncListener {
  /** These entries, from any process, are safely stored, and the room stands as they left it. */
  onStored(entries: RecordedEntry[]): void;
  /** The room has been read afresh, and may differ in ways that no entry tells of. */
  onReloaded(): void;
  /** The room has been closed, has gone on to another game, or is no longer in the store. */
  onGone(): void;
}

/** Someone who waits for an entry to be stored or, with no entry, for the room to be up to date. */
interface Task {
  entry?: Entry;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Keeps a room in memory in step with the store. Entries are applied first, so that what came of
 * them can be stored with them, but nobody is told until it is. If the write fails, or another
 * process got in first, the room is read again as though they had never been applied.
 */
export class SyncedRoom {
  /** The room holds entries that are not known to be stored. */
  isAhead = false;
  /** Unlike the room's own flag, this is true only once that is stored. */
  isClosed: boolean;
  private readonly tasks: Task[] = [];
  private isWorking = false;
  /** The last version that the listener has been told of. */
  private storedVersion: number;
  /** The latest version that another process is known to have written. */
  private latestVersion = 0;
  private wantsCheckpoint = false;

  constructor(
    private readonly setup: RoomSetup,
    private journal: Journal,
    private readonly dependencies: SyncDependencies,
    private readonly listener: SyncListener,
  ) {
    this.storedVersion = journal.version;
    this.isClosed = journal.room.isClosed;
  }

  /** It is a new object after each reload. Only `read` may show it to a device. */
  get room(): Room {
    return this.journal.room;
  }

  get isUnused(): boolean {
    return !this.storedVersion;
  }

  /** Resolves once the entry has been carried out and stored, and rejects if it is refused. */
  submit(entry: Entry): Promise<void> {
    return new Promise((resolve, reject) => this.enqueue({ entry, resolve, reject }));
  }

  /** Calls `use` when the room holds nothing that is not stored. It rejects if that cannot be. */
  read(use: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const finish = () => {
        use();
        resolve();
      };
      if (this.isAhead || this.isBehind) this.enqueue({ resolve: finish, reject });
      else finish();
    });
  }

  /** Takes in what other processes have written, up to `version` at least. */
  catchUp(version: number): Promise<void> {
    this.latestVersion = Math.max(this.latestVersion, version);
    return this.read(() => {});
  }

  /** Asks the store whether another process has written, as word of that can be late or lost. */
  async checkForWrites(): Promise<void> {
    await this.noteLatestVersion();
    await this.read(() => {});
  }

  /** Stores a checkpoint, if there is anything to save, so that the next opening needs no replay. */
  checkpoint(): Promise<void> {
    this.wantsCheckpoint = true;
    return new Promise((resolve, reject) => this.enqueue({ resolve, reject }));
  }

  private get isBehind(): boolean {
    return this.latestVersion > this.journal.version;
  }

  private enqueue(task: Task): void {
    this.tasks.push(task);
    if (!this.isWorking) void this.work();
  }

  /** Whatever comes in during one write goes in the next, together. */
  private async work(): Promise<void> {
    this.isWorking = true;
    // This lets a caller hand in several entries for one commit.
    await null;
    while (this.tasks.length) {
      const tasks = this.tasks.splice(0);
      try {
        if (this.isAhead || this.isBehind) await this.bringUpToDate();
        const unfinished = await this.commit(tasks);
        this.tasks.unshift(...unfinished);
      } catch (error) {
        for (const { reject } of tasks) reject(error);
      }
    }
    this.isWorking = false;
  }

  /** Applies and stores the tasks' entries, and finishes the tasks. It gives those to try again. */
  private async commit(tasks: Task[]): Promise<Task[]> {
    const { journal } = this;
    const recorded: RecordedEntry[] = [];
    const refusals = new Map<Task, Refusal>();
    this.isAhead = true;
    for (const task of tasks) {
      try {
        if (task.entry) recorded.push(journal.record(task.entry));
      } catch (error) {
        if (error instanceof Refusal) {
          refusals.set(task, error);
          continue;
        }
        // A rule that failed may have left the room half changed, so the others start again.
        task.reject(error);
        return tasks.filter((other) => other !== task);
      }
    }

    const withCheckpoint = this.wantsCheckpoint && journal.isPastCheckpoint;
    if (recorded.length || withCheckpoint) {
      const isStored = await this.dependencies.writer.write(journal.takeWrite({ withCheckpoint }));
      if (!isStored) return tasks;
      if (withCheckpoint) this.wantsCheckpoint = false;
      this.isAhead = false;
      this.announce(recorded);
    } else {
      this.isAhead = false;
      // Another process may have taken the move that a refused one follows.
      if (refusals.size) await this.noteLatestVersion();
      if (this.isBehind) return tasks;
    }
    for (const task of tasks) {
      if (refusals.has(task)) task.reject(refusals.get(task));
      else task.resolve();
    }
    if (this.isClosed || this.room.isOutdated) this.listener.onGone();
    return [];
  }

  private async noteLatestVersion(): Promise<void> {
    const { store } = this.dependencies;
    const { code } = this.setup;
    if (!store.isShared) return;
    // A room that has gone is further on than any version, so that it is read and found missing.
    const version = (await store.versionsOf([code])).get(code) ?? Infinity;
    this.latestVersion = Math.max(this.latestVersion, version);
  }

  private async bringUpToDate(): Promise<void> {
    if (this.isAhead || !(await this.replayNewCommits())) await this.reload();
  }

  /** Says whether that was enough. After a checkpoint, the room is read from that instead. */
  private async replayNewCommits(): Promise<boolean> {
    const { journal } = this;
    const commits = await this.dependencies.store.commitsAfter(this.setup.code, journal.version);
    const isUnbroken = commits[0]?.version === journal.version + 1;
    if (!isUnbroken || commits.some(({ hasCheckpoint }) => hasCheckpoint)) return false;
    this.isAhead = true;
    for (const commit of commits) journal.replay(commit);
    if (journal.disagreements) return false;
    this.isAhead = false;
    this.announce(commits.flatMap(entriesOf));
    return true;
  }

  private async reload(): Promise<void> {
    this.isAhead = true;
    this.latestVersion = 0;
    const read = await readRoom(this.dependencies.store, this.setup);
    if (!read || read === 'outdated') {
      this.listener.onGone();
      refuse('unavailable');
    }
    this.journal = read.journal;
    this.isAhead = false;
    const unheard = read.commits.filter(({ version }) => version > this.storedVersion);
    const hasHeardAll = unheard[0]?.version === this.storedVersion + 1;
    this.announce(unheard.flatMap(entriesOf));
    if (!hasHeardAll) this.listener.onReloaded();
  }

  private announce(entries: RecordedEntry[]): void {
    this.storedVersion = this.journal.version;
    this.isClosed = this.room.isClosed;
    this.listener.onStored(entries);
  }
}
