// Redis runs a script as one step, so each of these happens whole or not at all.
import { FORGET_MS, LONGEST_GAP_MS } from './store.js';

/**
 * Makes a script that runs a JSON list of commands, if a condition on its second argument holds.
 * Its keys are one room's, and all of them then expire when the first does.
 */
const runIf = (condition: string) => `
  local expected = tonumber(ARGV[2])
  if not (${condition}) then return 0 end
  for _, command in ipairs(cjson.decode(ARGV[1])) do redis.call(unpack(command)) end
  local left = redis.call('PTTL', KEYS[1])
  for at = 2, #KEYS do redis.call('PEXPIRE', KEYS[at], left) end
  return 1`;

export const ALWAYS = runIf('true');

/** A room that is not there has a length of 0, and a released log has as many as its lines. */
export const IF_LENGTH_IS = runIf(`redis.call('LLEN', KEYS[1]) == expected`);

export const IF_VERSION_IS = runIf(`tonumber(redis.call('HGET', KEYS[2], 'version')) == expected`);

/** Redis's own time is used, so that the processes' calendars need not agree. */
export const BEAT = `
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
  local kept = redis.call('HMGET', KEYS[1], 'time', 'at')
  local time, gap = tonumber(kept[1]) or 0, now - (tonumber(kept[2]) or now)
  if gap > 0 and gap <= ${LONGEST_GAP_MS} then time = time + gap end
  redis.call('HSET', KEYS[1], 'time', time, 'at', now)
  redis.call('ZADD', KEYS[2], time, ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', time - ${FORGET_MS})
  return {time, redis.call('ZRANGE', KEYS[2], 0, -1, 'WITHSCORES')}`;
