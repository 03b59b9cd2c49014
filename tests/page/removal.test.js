// Single-page apps add and remove elements all day. This asks Chromium's DevTools what is left.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_TAGS } from '../../src/games/names.ts';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const MOUNTS = 100;

/** Keeps what a page has running in `running`, and every kind that it ever had in `seen`. */
function watch() {
  const [running, seen] = [new Map(), new Set()];
  const begin = (key, kind) => (running.set(key, `${kind} ${new Error().stack}`), seen.add(kind));
  const end = (key) => running.delete(key);
  const realTimeout = setTimeout.bind(window);
  const pause = () => new Promise((resolve) => realTimeout(resolve));
  Object.assign(window, { running, seen, pause, removed: [], late: [] });

  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (act, wait, ...given) => {
      const mount = window.removed.length;
      const fire = (...given) => {
        if (window.removed.length > mount) window.late.push(running.get(set + id));
        if (set !== 'setInterval') end(set + id);
        act(...given);
      };
      const id = realSet(fire, wait, ...given);
      begin(set + id, set);
      return id;
    };
    window[clear] = (id) => (end(set + id), realClear(id));
  }

  for (const [kind, stop] of [
    ['Worker', 'terminate'],
    ['WebSocket', 'close'],
  ]) {
    window[kind] = class extends window[kind] {
      constructor(...given) {
        begin(super(...given), kind);
      }
      [stop](...given) {
        end(this);
        super[stop](...given);
      }
    };
  }

  const port = {
    getInfo: () => ({ usbVendorId: 0x2341 }),
    async open() {
      begin(port, 'port');
      Object.assign(port, { readable: new ReadableStream(), writable: new WritableStream() });
    },
    close: async () => end(port),
  };
  const serial = Object.assign(new EventTarget(), { getPorts: async () => [port] });
  Object.defineProperty(navigator, 'serial', { value: serial });
}

/** Mounts each markup in turn. Some go at once, some once ready, and some in full swing. */
async function mountAndRemove(main, cases, mounts) {
  const isRunning = (kind) => [...window.running.values()].some((each) => each.startsWith(kind));
  for (let mount = 0; mount < mounts; mount++) {
    const { markup, starts = [] } = cases[mount % cases.length];
    const stage = Math.floor(mount / cases.length) % 4;
    main.innerHTML = markup.replace('NUMBER', mount);
    const first = main.firstElementChild;
    if (stage > 0) await window.pause();
    if (stage > 1) await customElements.whenDefined(first.localName).then(() => first.ready);
    if (stage > 2) {
      for (const kind of starts) while (!isRunning(kind)) await window.pause();
      if (first.actions?.length) first.play(first.actions[0]);
      await window.pause();
    }
    window.removed.push(...[...main.querySelectorAll('*')].map((each) => new WeakRef(each)));
    main.replaceChildren();
  }
}

async function expectNothingLeft(cases, kinds, forGood = []) {
  const page = await site.visit(`<script>(${watch})()</script>${site.MODULE}<main></main>`);
  // With motion, beats are acted out on timers.
  await page.emulateMediaFeatures([]);
  const devTools = await page.createCDPSession();
  const listenersOn = async (expression) => {
    const { objectId } = (await devTools.send('Runtime.evaluate', { expression })).result;
    const { listeners } = await devTools.send('DOMDebugger.getEventListeners', { objectId });
    return listeners.map(({ type }) => `${expression} ${type}`);
  };
  const listeners = async () =>
    (await Promise.all(['window', 'document', 'navigator.serial'].map(listenersOn))).flat().sort();
  const before = await listeners();

  await page.$eval('main', mountAndRemove, cases, MOUNTS);
  const seen = await page.evaluate('[...seen]');
  assert.deepEqual(
    kinds.filter((kind) => !seen.includes(kind)),
    [],
  );

  const left = async () => {
    await devTools.send('HeapProfiler.collectGarbage');
    return {
      running: await page.evaluate('[...running.values()]'),
      listeners: await listeners(),
      elements: await page.evaluate('removed.flatMap((each) => each.deref()?.localName ?? [])'),
    };
  };
  const check = async () =>
    assert.deepEqual(await left(), {
      running: [],
      listeners: [...before, ...forGood].sort(),
      elements: [],
    });
  await site
    .until(() =>
      check().then(
        () => true,
        () => false,
      ),
    )
    .catch(check);
  assert.deepEqual(await page.evaluate('late'), [], 'Timers fired after their element had gone');
}

const PLAYING = 'autostart muted storage="off" minutes="5" players="1" computers="1"';

test('a hundred games leave no timer, worker, listener or element behind', () =>
  expectNothingLeft(
    GAME_TAGS.flatMap((tag) => [
      { markup: `<${tag} ${PLAYING} map="short"></${tag}>`, starts: ['setTimeout'] },
      { markup: `<${tag}></${tag}>` },
    ]),
    ['setTimeout', 'Worker'],
  ));

test('a hundred companions leave no port open, and nothing else behind', () => {
  const game = (inside) =>
    `<quiz-ladder-board ${PLAYING} style="--chalk-height: 400px">${inside}</quiz-ladder-board>`;
  return expectNothingLeft(
    [
      { markup: game('<arduino-device></arduino-device>'), starts: ['port'] },
      { markup: game('<arduino-simulator></arduino-simulator>'), starts: ['Worker'] },
      { markup: `${game('')}<winners-board></winners-board><lms-reporter></lms-reporter>` },
      { markup: '<game-builder storage="off"></game-builder>' },
    ],
    ['port', 'Worker'],
  );
});

test('a hundred visits to a live room leave no socket open, and nothing else behind', async () => {
  const { url } = await rooms.serve();
  const { code } = await rooms.openClass(url, rooms.QUIZ, []);
  await expectNothingLeft(
    [
      {
        markup: `<quiz-ladder-board server="${url}" room="${code}" players="Pupil NUMBER" autostart muted></quiz-ladder-board>`,
        starts: ['WebSocket'],
      },
      { markup: `<class-dashboard server="${url}"></class-dashboard>` },
    ],
    ['WebSocket'],
    // Socket.IO adds these as it loads, however many sockets there are.
    ['window offline', 'window pagehide'],
  );
});
