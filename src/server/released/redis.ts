import { ENGLISH } from '../../engine/translator.js';
import { reasonOf } from '../refusal.js';
import type { RedisStore } from '../store/redis-store.js';
import { EARLIER_PROCESSES, type Store } from '../store/store.js';
import { SERVER } from '../wording.js';
import { takeIn } from './take-in.js';

/** Moves every room from Redis to a database. One that cannot be moved is left, and named. */
export async function takeInRedis(redis: RedisStore, store: Store, warn: (text: string) => void) {
  const { time } = await redis.beat(EARLIER_PROCESSES);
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
