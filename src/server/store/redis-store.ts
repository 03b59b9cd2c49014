import { createAdapter } from '@socket.io/redis-streams-adapter';
import { Redis } from 'ioredis';
import type { ServerOptions } from 'socket.io';
import { ENGLISH } from '../../engine/translator.js';
import { report } from '../refusal.js';
import { SERVER } from '../wording.js';
import { LONGEST_GAP_MS, type Pulse, type Store } from './store.js';

const KEYS = { rooms: 'chalkplay:rooms', clock: 'chalkplay:clock', seen: 'chalkplay:seen' };
const logOf = (code: string) => `chalkplay:room:${code}`;

const WAIT_MS = 3000;
const RETRY_MS = 250;
/** A process that has been silent for this long is taken off the list of those seen. */
const FORGET_MS = 600_000;

const CREATE = `
  if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[1])
  redis.call('PEXPIREAT', KEYS[1], ARGV[2])
  redis.call('ZADD', KEYS[2], ARGV[2], KEYS[1])
  return 1`;

const APPEND = `
  local from = tonumber(ARGV[1])
  if redis.call('LLEN', KEYS[1]) < math.max(1, from) then return false end
  for at = 2, #ARGV do redis.call('RPUSH', KEYS[1], ARGV[at]) end
  return redis.call('LRANGE', KEYS[1], from, -1)`;

/** Redis's own time is used, so that the processes' calendars need not agree. */
const BEAT = `
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
  local kept = redis.call('HMGET', KEYS[1], 'time', 'at')
  local time, gap = tonumber(kept[1]) or 0, now - (tonumber(kept[2]) or now)
  if gap > 0 and gap <= ${LONGEST_GAP_MS} then time = time + gap end
  redis.call('HSET', KEYS[1], 'time', time, 'at', now)
  redis.call('ZADD', KEYS[2], time, ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', time - ${FORGET_MS})
  return {time, redis.call('ZRANGE', KEYS[2], 0, -1, 'WITHSCORES')}`;

/** A list for each room, which any number of processes add to. Its order is the order of play. */
export class RedisStore implements Store {
  /** Processes tell each other through this that a log has grown. */
  readonly adapter: ServerOptions['adapter'];
  private readonly broadcasts: Redis;

  private constructor(private readonly redis: Redis) {
    // Unlike a move, a broadcast can wait for Redis to come back.
    this.broadcasts = redis
      .duplicate({
        lazyConnect: false,
        enableOfflineQueue: true,
        autoResendUnfulfilledCommands: true,
        maxRetriesPerRequest: null,
        commandTimeout: undefined,
      })
      .on('error', () => {});
    this.adapter = createAdapter(this.broadcasts, {
      streamName: 'chalkplay:stream',
      channelPrefix: 'chalkplay',
      onlyPlaintext: true,
    });
  }

  static async at(url: string): Promise<RedisStore> {
    // A move is refused at once while Redis is away, and its device sends it again.
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: WAIT_MS,
      retryStrategy: () => RETRY_MS,
    });
    let reason = '';
    redis.on('error', ({ message, code = '' }: NodeJS.ErrnoException) => {
      reason ||= message || code;
    });
    try {
      await redis.connect();
      await redis.ping();
    } catch (error) {
      redis.disconnect();
      throw new Error(ENGLISH.fill(SERVER.noRedis, { reason: reason || (error as Error).message }));
    }
    return new RedisStore(redis.on('error', report));
  }

  async create(code: string, first: string, deletedAt: number): Promise<boolean> {
    return !!(await this.redis.eval(CREATE, 2, logOf(code), KEYS.rooms, first, deletedAt));
  }

  async append(code: string, lines: string[], from: number): Promise<string[] | undefined> {
    const all = await this.redis.eval(APPEND, 1, logOf(code), from, ...lines);
    return Array.isArray(all) ? all : undefined;
  }

  release(): void {}

  async remove(code: string): Promise<void> {
    await this.redis.multi().del(logOf(code)).zrem(KEYS.rooms, logOf(code)).exec();
  }

  /** Redis deletes the logs itself. */
  async sweep(): Promise<number> {
    await this.redis.zremrangebyscore(KEYS.rooms, '-inf', Date.now());
    return this.redis.zcard(KEYS.rooms);
  }

  async beat(process: string): Promise<Pulse> {
    const reply = await this.redis.eval(BEAT, 2, KEYS.clock, KEYS.seen, process);
    const [time, pairs] = reply as [number, string[]];
    const seen = pairs.flatMap((name, at) => (at % 2 ? [] : [[name, Number(pairs[at + 1])]]));
    return { time, seen: Object.fromEntries(seen) };
  }

  async close(): Promise<void> {
    this.redis.disconnect();
    this.broadcasts.disconnect();
  }
}
