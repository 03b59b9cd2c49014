// The built `chalkplay serve`, as a process of its own, for tests and the benchmark.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from './run.js';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Below those that the system hands out, one of which could be taken while a killed server is down. */
export async function freePort() {
  const port = randomInt(11_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

/** Resolves when it prints `ready`. After `kill`, `start` runs the same command again. */
export async function startProcess(command, args, ready, options) {
  const server = {
    output: '',
    async start() {
      const child = (server.child = spawn(command, args, options));
      const from = server.output.length;
      running.add(child.on('exit', () => running.delete(child)));
      await new Promise((resolve, reject) => {
        child.on('error', reject).on('close', () => reject(new Error(server.output)));
        for (const stream of [child.stdout, child.stderr])
          stream.on('data', (text) => ready.test((server.output += text).slice(from)) && resolve());
      });
      return server;
    },
    async kill(signal = 'SIGKILL') {
      if (!running.has(server.child)) return server.child.exitCode;
      server.child.kill(signal);
      return (await once(server.child, 'exit'))[0];
    },
    async restart(downMs = 0) {
      await server.kill();
      await setTimeout(downMs);
      await server.start();
    },
  };
  return server.start();
}

export const startRoomServer = (...flags) => startRoomServerIn({}, ...flags);

/** `variables` are added to its environment. */
export async function startRoomServerIn(variables, ...flags) {
  const port = await freePort();
  const args = [join(ROOT, 'dist/cli.js'), 'serve', '--port', String(port), ...flags];
  const server = await startProcess(process.execPath, args, /Rooms are kept/, {
    env: { ...process.env, ...variables },
  });
  return Object.assign(server, { url: `http://127.0.0.1:${port}` });
}
