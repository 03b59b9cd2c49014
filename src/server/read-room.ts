import { setImmediate } from 'node:timers/promises';
import { ENGLISH } from '../engine/translator.js';
import { report } from './refusal.js';
import { restoreResults, restoreRoom, restoreTable } from './room/checkpoint.js';
import { Journal } from './room/journal.js';
import { Room, type RoomSetup } from './room/room.js';
import type { Commit, Store } from './store/store.js';
import { SERVER } from './wording.js';

/** Other rooms are served between slices of this length. */
const SLICE_MS = 5;

async function inSlices<Item>(items: Item[], work: (item: Item) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/**
 * Reads a room from its last checkpoint, and replays the few commits that came after. It gives
 * nothing if the room has gone, and `outdated` if it no longer plays the game in `setup`. `commits`
 * are all that are still kept.
 */
export async function readRoom(
  store: Pick<Store, 'load' | 'answersOf' | 'versionsOf'>,
  setup: RoomSetup,
): Promise<{ journal: Journal; commits: Commit[] } | 'outdated' | undefined> {
  const { code } = setup;
  const stored = await store.load(code);
  if (!stored) return undefined;
  const { checkpoint, commits, results } = stored;
  const room = checkpoint ? restoreRoom(setup, checkpoint) : new Room(setup);
  if (room.isOutdated) return 'outdated';
  // Once a class has been given another game, only the results of its last tables are read.
  await inSlices((room.round && checkpoint?.tables) ?? [], (table) => restoreTable(room, table));
  restoreResults(room, results);

  const journal = new Journal(room, checkpoint?.version);
  const later = commits.filter(({ version }) => version > journal.version);
  await inSlices(later, (commit) => journal.replay(commit));
  if (journal.disagreements) {
    report(ENGLISH.fill(SERVER.disagrees, { code, count: journal.disagreements }));
    const answers = await store.answersOf(code);
    // An answer that another process has added since would be counted again when its commit came.
    if ((await store.versionsOf([code])).get(code) !== journal.version)
      return readRoom(store, setup);
    journal.restoreFacts(answers, results);
  }
  return { journal, commits };
}
