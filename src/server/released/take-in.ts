import { EARLIER_PROCESSES, versionAfter, type Store, type WholeRoom } from '../store/store.js';
import { SERVER } from '../wording.js';

/**
 * Adds a room from another store, whose clock stopped at `time`. It goes on from that moment. The
 * caller deletes the original afterwards, so after a kill the room may be here already.
 */
export async function takeIn(store: Store, code: string, room: WholeRoom, time: number) {
  const { created, bank } = room.opening;
  const pulse = await store.beat(EARLIER_PROCESSES);
  const clockOffset = (created.clockOffset ?? 0) + time - pulse.time;
  if (await store.create(code, { created: { ...created, clockOffset }, bank }, room.contents))
    return;
  const [other, stored] = await Promise.all([store.openingOf(code), store.load(code)]);
  if (other?.created.key !== created.key) throw new Error(SERVER.codeTaken);
  const { commits, checkpoint } = room.contents;
  const isSame =
    stored &&
    versionAfter(stored.commits) === versionAfter(commits) &&
    stored.checkpoint?.state === checkpoint?.state;
  if (!isSame) throw new Error(SERVER.otherCopy);
}
