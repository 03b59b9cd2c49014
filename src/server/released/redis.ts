import { setTimeout } from 'node:timers/promises';
import { ENGLISH } from '../../engine/translator.js';
import { reasonOf } from '../refusal.js';
import type { RedisStore } from '../store/redis-store.js';
import { EARLIER_PROCESSES, LONGEST_GAP_MS, type Store } from '../store/store.js';
import { SERVER } from '../wording.js';
import { takeIn } from './take-in.js';

/** A server that still used Redis would go on acknowledging moves in rooms that had left it. */
async function readStoppedClock(redis: RedisStore): Promise<number> {
  const before = await redis.beat(EARLIER_PROCESSES);
  await setTimeout(LONGEST_GAP_MS);
  const { seen } = await redis.beat(EARLIER_PROCESSES);
  const isRunning = (id: string) => id !== EARLIER_PROCESSES && seen[id] !== before.seen[id];
  if (Object.keys(seen).some(isRunning))
    throw new Error(ENGLISH.fill(SERVER.olderRunning, { where: 'Redis' }));
  return before.time;
}

/** Moves every room from Redis to a database. One that cannot be moved is left, and named. */
export async function takeInRedis(redis: RedisStore, store: Store, warn: (text: string) => void) {
  const time = await readStoppedClock(redis);
  for (const code of await redis.codes()) {
    try {
      const opening = await redis.openingOf(code);
      const answers = await redis.answersOf(code);
      // This is read last, so it is missing if another process has moved the room meanwhile.
      const stored = await redis.load(code);
      if (!opening || !stored) continue;
      await takeIn(store, code, { opening, contents: { ...stored, answers } }, time);
      await redis.remove(code);
    } catch (error) {
      warn(ENGLISH.fill(SERVER.leftInRedis, { code, reason: reasonOf(error) }));
    }
  }
  warn(SERVER.redisUnused);
}
