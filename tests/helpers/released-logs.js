// The released samples of rooms that were paused in the middle of a game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as rooms from './rooms.js';

const samples = new URL('../released/samples/saves-1-logs-1/logs.json', import.meta.url);

export const RELEASED = Object.values(JSON.parse(readFileSync(samples, 'utf8')));

/** The teacher's link opens it, and each pupil has their seat and their standing. */
export async function expectWhole(url, { stored, holds }) {
  const [teacher, ...players] = await Promise.all(
    stored.greetings.map((greeting) => rooms.enter(url, greeting)),
  );
  assert.deepEqual(
    players.map(({ snapshot, news }) => [snapshot.standings, news.play.moves]),
    holds.map(({ standings, moves }) => [standings, moves]),
  );
  return { teacher, players };
}

/** A sample's log, with its room due to go in an hour. */
export function logOf({ stored: { log } }) {
  const [first, ...entries] = log;
  return [JSON.stringify({ ...JSON.parse(first), deletedAt: Date.now() + 3_600_000 }), ...entries];
}
