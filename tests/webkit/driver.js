// WebKitGTK, by plain WebDriver. It needs a display, which `npm run test-webkit` gives it.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/lib/room-server.js';
import { PATIENCE_MS, until } from '../helpers/until.js';

export const KEYS = {
  enter: '\uE007',
  left: '\uE012',
  up: '\uE013',
  right: '\uE014',
  down: '\uE015',
};

export async function startWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'chalkplay-webkit-'));
  const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    // There is no graphics card, and no desktop to talk to.
    env: { ...process.env, ...folders, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
    detached: true,
  });
  const end = () => {
    process.kill(-driver.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', end);
  driver.unref();

  async function call(method, path, body) {
    const request = {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until(() => call('GET', '/status').catch(() => false), 'WebKitWebDriver to start');
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  const post = (path, body) => call('POST', `/session/${sessionId}/${path}`, body);
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const mouse = (...actions) =>
    post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });

  await post('window/rect', { width: 1000, height: 800 });
  return {
    goto: (url) => post('url', { url }),
    /** Scripts then run in that frame, until the next `goto`. The mouse stays with the whole page. */
    enterFrame: (index) => post('frame', { id: index }),
    evaluate: (act, ...args) =>
      post('execute/sync', { script: `return (${act})(...arguments)`, args }),
    click: (at) => mouse(moveTo(at), down, up),
    drag: (from, to) => mouse(moveTo(from), down, moveTo(to), up),
    type(text) {
      const actions = [...text].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => call('DELETE', `/session/${sessionId}`),
  };
}
