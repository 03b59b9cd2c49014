// A real Redis, and small disks that can be filled. Mounting one needs root.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startProcess } from '../../scripts/lib/room-server.js';

const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

export async function startRedis(settings = DURABLE) {
  const port = String(await freePort());
  const folder = mkdtempSync(join(tmpdir(), 'chalkplay-redis-'));
  const flags = ['--bind', '127.0.0.1', '--port', port, '--dir', folder, ...settings];
  const server = await startProcess('redis-server', flags, /Ready to accept/);
  return Object.assign(server, {
    url: `redis://127.0.0.1:${port}`,
    ask: (...command) =>
      execFileSync('redis-cli', ['-p', port, ...command.map(String)], { encoding: 'utf8' }).trim(),
    crash: () => server.kill(),
    async stop() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  });
}

/** It is unmounted when the test ends. */
export function mountDisk(context, options) {
  const path = mkdtempSync(join(tmpdir(), 'chalkplay-disk-'));
  const filler = join(path, 'filler');
  execFileSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', path]);
  context.after(() => {
    execFileSync('umount', ['--lazy', path]);
    rmdirSync(path);
  });
  return {
    path,
    fill() {
      try {
        for (;;) appendFileSync(filler, Buffer.alloc(1 << 20));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
  };
}

export const healthOf = async ({ url }) => (await fetch(`${url}/health`)).status;
