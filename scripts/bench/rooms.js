// Live rooms on loopback, beside a bare Socket.IO relay under the same load.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '../lib/postgres.js';
import { freePort, startProcess, startRoomServer } from '../lib/room-server.js';
import { measureClass, measureUploads } from './rooms/class.js';
import { costByLength } from './rooms/length.js';
import { load, refereed, refereedByOne, relayed } from './rooms/load.js';
import { measureOpening } from './rooms/opening.js';

const PLAYERS = [40, 400, 4000];
/** If the last of those does not hold, these are tried until one does. */
const FEWER_PLAYERS = [3000, 2000, 1500, 1000];
const ON_POSTGRES = [
  ['Routed', refereedByOne, 400],
  ['Routed', refereedByOne, 2000],
  ['Split', refereed, 400],
];
const AIM = { timesRelay: 10, orMs: 100, megabytes: 500 };
/** The command fails if this many do not hold. */
const LEAST_PLAYERS = 400;

const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
const startOnSqlite = () => startRoomServer('--data', mkdtempSync(join(folder, 'data-')));

async function startRelay() {
  const port = await freePort();
  const script = fileURLToPath(new URL('rooms/relay.js', import.meta.url));
  const relay = await startProcess(process.execPath, [script, port], /ready/);
  return Object.assign(relay, { url: `http://127.0.0.1:${port}` });
}

async function measure(name, starting, seatTable, players) {
  const servers = await Promise.all(starting);
  const stop = () => Promise.all(servers.map((server) => server.kill()));
  const result = await load(servers, seatTable, players).finally(stop);
  const { rooms, rate, median, p99, refusals, megabytes, cpuMs } = result;
  const refused = Object.entries(refusals).map(([why, count]) => `${count} ${why}`);
  console.log(
    `${name.padEnd(9)} ${String(players).padStart(4)} players in ${rooms} rooms, ${Math.round(rate)} moves/s: ` +
      `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, refused: ${refused.join(', ') || 'none'}; ` +
      `${megabytes} MB, ${cpuMs.toFixed(2)} ms of CPU a move`,
  );
  return result;
}

/** Says whether one process on SQLite meets the aim with so many players. */
async function holds(players) {
  const relay = await measure('Relay', [startRelay()], relayed, players);
  const ours = await measure('Chalkplay', [startOnSqlite()], refereed, players);
  const mostMs = Math.max(AIM.timesRelay * relay.p99, AIM.orMs);
  const isMet =
    ours.p99 <= mostMs && !(ours.megabytes >= AIM.megabytes) && !Object.keys(ours.refusals).length;
  console.log(
    `  That is ${(ours.cpuMs / relay.cpuMs).toFixed(1)} times the relay’s CPU, and ${isMet ? 'meets' : 'misses'} ` +
      `the aim of ${mostMs.toFixed(0)} ms in ${AIM.megabytes} MB.`,
  );
  return isMet;
}

async function measureOneProcess() {
  console.log(
    'From a move to its neighbour hearing of it. Memory and CPU are the server’s, on Linux only.\n',
  );
  const held = [];
  for (const players of PLAYERS) if (await holds(players)) held.push(players);
  for (const players of FEWER_PLAYERS)
    if (Math.max(0, ...held) < players && (await holds(players))) held.push(players);
  console.log(`The greatest load that held: ${Math.max(0, ...held)} players.`);
  if (!held.includes(LEAST_PLAYERS)) process.exitCode = 1;
}

async function measureTwoProcesses() {
  console.log(
    '\nTwo processes on PostgreSQL, with each room routed to one, or split between them:\n',
  );
  const postgres = await startPostgres().catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    console.log('Not measured, as PostgreSQL is not installed.');
  });
  if (!postgres) return;
  try {
    for (const [name, seatTable, players] of ON_POSTGRES) {
      const database = await postgres.newDatabase();
      const starting = [1, 2].map(() => startRoomServer('--database', database));
      await measure(name, starting, seatTable, players);
    }
  } finally {
    await postgres.stop();
  }
}

try {
  await measureOneProcess();
  await measureTwoProcesses();
  console.log();
  for (const measureWith of [measureClass, measureUploads]) {
    const server = await startOnSqlite();
    await measureWith(server).finally(() => server.kill());
  }
  await measureOpening(folder);
} finally {
  rmSync(folder, { recursive: true });
}
console.log('\nThe referee’s work for one move and its views, by how many moves came before:\n');
await costByLength();
