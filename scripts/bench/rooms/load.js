import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { KnownViews } from '../../../dist/lib/protocol/known-views.js';
import { Device, newToken, post } from '../../lib/room-client.js';

const SECONDS = { warmUp: 4, measured: 20 };
const SEATING_AT_ONCE = 20;

const QUIZ = { game: 'quiz-ladder-board', seats: 4, everyMs: 1000 };
const ESCAPE = { game: 'escape-board', seats: 4, everyMs: 1000 };
const PUZZLE = { game: 'tile-puzzle', seats: 2, everyMs: 500, isRace: true };
/** Twenty players. A table takes a step each second, and a racer slides twice a second. */
const MIX = [QUIZ, ESCAPE, PUZZLE, QUIZ, ESCAPE, PUZZLE];

export async function enter(url, greeting) {
  const device = new Device(greeting, undefined, new KnownViews());
  const { refused } = await device.enter(url);
  if (refused) throw new Error(`A device was refused: ${refused}`);
  return device;
}

/** The players take the servers in turn. */
async function seat(urls, { game, seats }, code, token) {
  const devices = [];
  for (let at = 0; at < seats; at++) {
    const greeting = { code, game, name: `Player ${at}`, ...(!at && { token }) };
    devices.push(await enter(urls[at % urls.length], greeting));
  }
  return devices;
}

export async function refereed(urls, kind) {
  const token = newToken();
  const options = { seed: 'bench', timeScale: 10 };
  const { code } = await post(urls[0], { game: kind.game, kind: 'table', token, options });
  const devices = await seat(urls, kind, code, token);
  await devices[0].ask({ type: 'start', starts: 0 });
  return { devices, moveOf: (device) => device.snapshot?.actions.length && device.nextMove };
}

/** All of a room's players are on one server, as behind a load balancer that routes by room. */
export const refereedByOne = (urls, kind) => refereed([urls[randomInt(urls.length)]], kind);

export async function relayed(urls, kind) {
  const devices = await seat(urls, kind, newToken(), newToken());
  const moveOf = (device) => ({
    type: 'move',
    matchId: device.greeting.code,
    number: 0,
    action: { type: 'slide', gap: 'U', player: devices.indexOf(device) },
  });
  return { devices, moveOf };
}

export function usageOf({ child: { pid } }) {
  if (!existsSync(`/proc/${pid}`)) return { cpuMs: NaN, megabytes: NaN };
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return { cpuMs: (Number(user) + Number(system)) * 10, megabytes: Math.round(peak / 1000) };
}

function usageOfAll(servers) {
  const sumOf = (figure) => servers.reduce((sum, server) => sum + usageOf(server)[figure], 0);
  return { cpuMs: sumOf('cpuMs'), megabytes: sumOf('megabytes') };
}

/** A move is timed from when it was due, so a server that falls behind cannot hide it by slowing the load. */
async function keepMoving({ devices, moveOf, kind }, movers, period, tally) {
  for (
    let due = period.start + Math.random() * kind.everyMs;
    due < period.end;
    due += kind.everyMs
  ) {
    const early = due - performance.now();
    if (early > 0) await setTimeout(early);
    const from = early > 0 ? performance.now() : due;
    const mover = movers.find(moveOf);
    if (!mover) continue;
    const player = devices.indexOf(mover);
    const neighbour = devices[(player + 1) % devices.length];
    const heard = new Promise((resolve) => {
      neighbour.onNews = (name, { happenings }) =>
        name === 'play' &&
        (!kind.isRace || happenings.some((each) => each.player === player)) &&
        resolve(performance.now());
    });
    const { refused } = await mover.ask(moveOf(mover));
    const at = refused ? undefined : await heard;
    if (due < period.measuredFrom) continue;
    if (at) tally.times.push(at - from);
    else tally.refusals[refused] = (tally.refusals[refused] ?? 0) + 1;
  }
}

export async function load(servers, seatTable, players) {
  const urls = servers.map(({ url }) => url);
  const kinds = Array.from({ length: players / 20 }, () => MIX).flat();
  const tables = [];
  const seatSome = async () => {
    for (let kind; (kind = kinds.pop());) tables.push({ ...(await seatTable(urls, kind)), kind });
  };
  await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatSome));

  const start = performance.now() + 1000;
  const measuredFrom = start + SECONDS.warmUp * 1000;
  const period = { start, measuredFrom, end: measuredFrom + SECONDS.measured * 1000 };
  const tally = { times: [], refusals: {} };
  const before = setTimeout(measuredFrom - performance.now()).then(() => usageOfAll(servers));
  await Promise.all(
    tables.flatMap((table) =>
      (table.kind.isRace ? table.devices.map((each) => [each]) : [table.devices]).map((movers) =>
        keepMoving(table, movers, period, tally),
      ),
    ),
  );
  const seconds = (performance.now() - measuredFrom) / 1000;
  const { cpuMs, megabytes } = usageOfAll(servers);
  for (const { devices } of tables) devices.forEach((device) => device.close());
  const times = tally.times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(times.length * share)];
  return {
    rooms: tables.length,
    rate: times.length / seconds,
    refusals: tally.refusals,
    megabytes,
    median: at(0.5),
    p99: at(0.99),
    cpuMs: (cpuMs - (await before).cpuMs) / times.length,
  };
}
