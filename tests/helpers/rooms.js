import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Device, newToken, post } from '../../scripts/lib/room-client.js';
import { startRoomServerIn } from '../../scripts/lib/room-server.js';
import { ROOT } from '../../scripts/lib/run.js';
import { collected } from './banks.js';
import { readBank } from '../../src/banks/index.ts';
import { packBank } from '../../src/banks/packed.ts';
import { KnownViews } from '../../src/protocol/known-views.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { until } from './until.js';
import './watchdog.js';

export const [QUIZ, ESCAPE, PUZZLE] = ['quiz-ladder-board', 'escape-board', 'tile-puzzle'];
/** Every first throw lands on a ladder to the top. */
export const LADDERS = `ladders: ${[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((foot) => `${foot}-100`)}`;

export const ADMIN_KEY = 'twenty-four-characters-!';

const root = mkdtempSync(join(tmpdir(), 'chalkplay-'));
const servers = [];
const devices = [];

async function closeAll() {
  for (const device of devices.splice(0)) device.close();
  await Promise.all(servers.splice(0).map((server) => server.kill()));
}

afterEach(closeAll);
after(async () => {
  // Node skips the rest of a test's hooks once one fails, as the check for page errors may.
  await closeAll();
  rmSync(root, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(root, 'data-'));

export const serve = (...flags) => serveIn({}, ...flags);

/** `variables` are added to its environment. */
export async function serveIn(variables, ...flags) {
  const data = flags.some((flag) => /^--(redis|data|database)$/.test(flag))
    ? undefined
    : newFolder();
  const server = await startRoomServerIn(variables, ...(data ? ['--data', data] : []), ...flags);
  servers.push(server);
  return Object.assign(server, { data });
}

/** In this process, so that it can have other limits. */
export async function serveWith(context, limits, more = {}) {
  // Most files never need it, and it is slow to load.
  const { startServer } = await import('../../src/server/index.ts');
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    data: newFolder(),
    dist: join(ROOT, 'dist'),
    keptMs: 1e6,
    origins: [],
    warn: console.error,
    limits: { ...LIMITS, ...limits },
    ...more,
  });
  context.after(server.stop);
  return server;
}

const packed = ({ questions, pictures }) =>
  packBank({ questions, pictures: Object.fromEntries(pictures) });

export const bankOf = (questions) => packed(collected(questions));

export const bankOfFile = async (source) => packed(await readBank(source));

/** It keeps all that it is told, as `heard`. A known view is changed in place, so each is copied. */
export function newDevice(greeting, known = new KnownViews()) {
  const heard = [];
  const keep = (name, news) => {
    device.news[name] = structuredClone(news);
    heard.push({ name, data: device.news[name] });
  };
  const device = new Device(greeting, keep, known);
  devices.push(Object.assign(device, { heard }));
  return device;
}

export async function enter(url, greeting) {
  const device = newDevice(greeting);
  assert.deepEqual(await device.enter(url), {});
  return device;
}

/** A room would otherwise deal by chance, and a test that counts its questions would fail now and then. */
const seeded = (options) => ({ seed: 'tests', ...options });

/** The first name opens it. `urls` are taken in turn. */
export async function openTable(urls, game, names, { options, bank, starts = true } = {}) {
  const [token, at] = [newToken(), [urls].flat()];
  const { code } = await post(at[0], {
    game,
    kind: 'table',
    token,
    options: seeded(options),
    bank,
  });
  const players = [];
  for (const [seat, name] of names.entries())
    players.push(await enter(at[seat % at.length], { code, game, name, ...(!seat && { token }) }));
  if (starts) await start(players[0], players);
  return { code, players };
}

export async function openClass(url, game, names, opening = {}) {
  const token = newToken();
  const options = seeded(opening.options);
  const { code } = await post(url, { game, kind: 'class', token, ...opening, options });
  const teacher = await enter(url, { code, token });
  const players = [];
  for (const name of names) players.push(await enter(url, { code, game, name }));
  return { code, teacher, players };
}

export async function start(host, players, starts = 0) {
  assert.deepEqual(await host.ask({ type: 'start', starts }), {});
  await until(() => players.every(({ snapshot }) => snapshot && !snapshot.end));
}

/** Makes moves one at a time, for whoever has one, until `isDone`. */
export async function playUntil(
  players,
  isDone = () => players.every(({ snapshot }) => snapshot.end),
) {
  const mover = () =>
    players.find(({ snapshot, socket }) => socket.connected && snapshot.actions.length);
  for (let next; (next = await until(() => isDone() || mover())) !== true;) {
    const reply = await next.ask(next.nextMove);
    assert.match(reply.refused ?? '', /^(|tooFast|notOpen|stale)$/);
    // One that hammers on is cut off.
    if (reply.refused === 'tooFast') await setTimeout(25);
  }
}

export const isAsked = (player) => () => player.snapshot.actions[0]?.type === 'answer';

/** In milliseconds, at the last news. */
export function timeLeftFor({ snapshot, news }) {
  return snapshot.view.clock.closesAt - news.play.now;
}
