import { Redis } from 'ioredis';
import { ENGLISH } from '../../engine/translator.js';
import { reasonOf, report } from '../refusal.js';
import { SERVER } from '../wording.js';

export const WAIT_MS = 3000;
export const RETRY_MS = 250;

/** With any other value of one of these, Redis can lose a move that it has confirmed. */
const DURABLE = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

async function checkDurability(redis: Redis, warn: (text: string) => void): Promise<void> {
  const wanted = Object.entries(DURABLE);
  const asSettings = (pairs: string[][]) => pairs.map((pair) => `“${pair.join(' ')}”`).join(', ');
  try {
    const replies = await Promise.all(wanted.map(([name]) => redis.config('GET', name)));
    const lacking = wanted.filter(([, value], at) => Object.values(replies[at]!).at(-1) !== value);
    if (lacking.length) warn(ENGLISH.fill(SERVER.carelessRedis, { settings: asSettings(lacking) }));
  } catch {
    // A hosted Redis, or a user with few rights, will not show its settings.
    warn(ENGLISH.fill(SERVER.unknownRedis, { settings: asSettings(wanted) }));
  }
}

export async function connectToRedis(url: string, warn: (text: string) => void): Promise<Redis> {
  // A move is refused at once while Redis is away, and its device sends it again.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: WAIT_MS,
    retryStrategy: () => RETRY_MS,
    // After a failover, the old primary answers but takes no writes.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  let firstError: unknown;
  redis.on('error', (error) => (firstError ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new Error(ENGLISH.fill(SERVER.noRedis, { reason: reasonOf(firstError ?? error) }));
  }
  await checkDurability(redis, warn);
  return redis.on('error', report);
}
