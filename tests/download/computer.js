// A teacher's computer: an empty home folder, no Node, and a browser opener that only takes notes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { freePort } from '../../scripts/lib/room-server.js';
import * as site from '../helpers/site.js';

const OPENER = '#!/bin/sh\nprintf "%s\\n" "$1" >>"$HOME/opened"\n';

/** Holds a port, as another program would, until the test ends. */
export async function holdPort(context, { port = 0, host = '127.0.0.1' } = {}) {
  const holder = createServer().listen(port, host);
  await once(holder, 'listening');
  context.after(() => holder.close());
  return holder.address();
}

export class Computer {
  home = fs.mkdtempSync(join(site.scratch, 'home '));
  data = join(this.home, '.chalkplay');
  bin = join(this.home, 'bin');

  constructor(context, download) {
    Object.assign(this, { context, download });
    fs.mkdirSync(this.bin);
    fs.writeFileSync(join(this.bin, 'xdg-open'), OPENER, { mode: 0o755 });
    fs.symlinkSync('/bin/chmod', join(this.bin, 'chmod'));
    fs.writeFileSync(join(this.home, 'opened'), '');
  }

  /** Every address that a browser has been asked to open. */
  get opened() {
    return fs.readFileSync(join(this.home, 'opened'), 'utf8').split('\n').slice(0, -1);
  }

  /** Gives the download a usual port that nothing else on the machine is likely to want. */
  async useOwnPort() {
    const port = await freePort();
    const record = { secret: 'a secret of thirty-two characters', since: Date.now(), port };
    fs.mkdirSync(this.data, { recursive: true });
    fs.writeFileSync(join(this.data, 'computer.json'), JSON.stringify(record));
    return port;
  }

  /** Takes an IPv4 address for each connection's name. */
  setNetworks(addresses) {
    const entries = Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' }],
    ]);
    const file = join(this.home, 'networks.json');
    fs.writeFileSync(`${file}.new`, JSON.stringify(Object.fromEntries(entries)));
    fs.renameSync(`${file}.new`, file);
  }

  /** Runs the launcher with no terminal and no input. */
  run(flags = [], { command = [join(this.download, 'start.sh')], env } = {}) {
    const child = spawn(command[0], [...command.slice(1), ...flags], {
      cwd: this.home,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        HOME: this.home,
        TMPDIR: this.home,
        PATH: this.bin,
        NODE_OPTIONS: `--import ${new URL('networks.js', import.meta.url)}`,
        ...env,
      },
    });
    const exited = once(child, 'close').then(([status]) => status);
    const stop = () => (child.kill(), exited);
    const started = { output: '', exited, stop };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (started.output += text));
    this.context.after(stop);
    return started;
  }

  /** Runs the launcher, and waits for the `link` that it opens. */
  async start(flags, options) {
    const count = this.opened.length;
    const started = this.run(flags, options);
    const link = await site.until(() => this.opened[count], 'a browser to be opened');
    return Object.assign(started, { link, url: new URL(link).origin });
  }
}

/** Opens an address in a browser that remembers nothing. */
export async function inFreshBrowser(link) {
  const page = await site.newPage({ width: 1366, height: 657 });
  await page.goto(link);
  return page;
}
