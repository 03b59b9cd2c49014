// A page with a strict Content Security Policy, as docs/developers/README.md describes it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_TAGS } from '../../src/games/names.ts';
import { PNG } from '../helpers/builder.js';
import { play } from '../helpers/playing.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const STRICT = `default-src 'none'; img-src 'self' data:; require-trusted-types-for 'script'; trusted-types lit-html chalkplay`;
const OWN = `${STRICT}; script-src 'self'`;
const afar = () => site.address('').replace('127.0.0.1', 'localhost');

function watch() {
  Object.assign(window, { refused: [], fromWorkers: 0 });
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sample }) =>
    window.refused.push(`${violatedDirective} ${blockedURI} ${sample}`),
  );
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given).addEventListener('message', () => window.fromWorkers++);
    }
  };
}

/** The watching script comes before the policy, which would forbid it. */
const visit = (policy, body) =>
  site.visit(
    `<script>(${watch})()</script><meta http-equiv="Content-Security-Policy" content="${policy}">${body}`,
  );

async function expectNoTrouble(page) {
  assert.deepEqual(await page.evaluate('[...refused, ...heard["game-error"]]'), []);
}

const ENTRIES = {
  'the module': () => [OWN, site.MODULE],
  'the classic script': () => [`${OWN}; worker-src blob:`, site.CLASSIC],
  'the module from another origin': () => {
    site.onRequest((_, response) => response.setHeader('access-control-allow-origin', '*'));
    return [
      `${STRICT}; script-src ${afar()}; worker-src blob: ${afar()}`,
      site.MODULE.replace('/dist', `${afar()}/dist`),
    ];
  },
};

for (const tag of GAME_TAGS) {
  for (const entry of ['the module', 'the classic script']) {
    test(`${tag} plays to its end from ${entry}, and breaks no rule of the policy`, async () => {
      const [policy, script] = ENTRIES[entry]();
      const page = await visit(
        policy,
        `${script}<${tag} seed="hosts" map="short"></${tag}><winners-board></winners-board>`,
      );
      await site.press(page, 'Start game');
      await site.find(page, ':is(.next, .tray)');
      await play(page);
      await site.find(page, '.outcome');
      await site.find(page, '.match');
      await expectNoTrouble(page);
    });
  }
}

for (const [entry, make] of Object.entries(ENTRIES)) {
  test(`the solver and the simulator both get their workers from ${entry}`, async () => {
    const [policy, script] = make();
    const page = await visit(policy, `${script}<tile-puzzle autostart seed="hosts"></tile-puzzle>`);
    await site.until(() => page.evaluate('fromWorkers'));
    await page.$eval('tile-puzzle', (game) =>
      game.replaceWith(document.createElement('arduino-simulator')),
    );
    await site.expectText(page, '.lcd', /Roll [1-5]/);
    await expectNoTrouble(page);
  });
}

test('a policy that does not name chalkplay costs only the workers', async () => {
  const page = await visit(
    OWN.replace(' chalkplay', ''),
    `${site.MODULE}<arduino-simulator></arduino-simulator><tile-puzzle autostart seed="hosts" difficulty="easy"></tile-puzzle>`,
  );
  await site.expectText(page, '[role=alert]', /forbids workers/);
  await site.find(page, '.tray');
  await play(page);
  await site.find(page, '.outcome');
  assert.equal(await page.evaluate('fromWorkers'), 0);
});

test('a teacher’s question shows its picture and its TeX', async () => {
  const question = {
    prompt: String.raw`What is \(\frac{\sqrt{4}}{2}\)?`,
    answer: '1',
    image: `data:image/png;base64,${PNG.toString('base64')}`,
    alt: 'A dot',
  };
  const page = await visit(
    OWN,
    `${site.MODULE}<quiz-ladder-board autostart seed="policy" board="${rooms.LADDERS}">
      <script type="text/plain">${JSON.stringify({ questions: [question] })}</script>
    </quiz-ladder-board>`,
  );
  await site.playUntilQuestion(page);
  await site.find(page, '.card msqrt');
  await site.until(() => page.$eval('>>> .card img', ({ naturalWidth }) => naturalWidth));
  await expectNoTrouble(page);
});

test('a live room needs only its server in connect-src', async () => {
  const { url } = await rooms.serve();
  const page = await visit(
    `${OWN}; connect-src ${url} ${url.replace('http', 'ws')}`,
    `${site.MODULE}<quiz-ladder-board server="${url}" players="Ana"></quiz-ladder-board>`,
  );
  await site.find(page, '.frame');
  await page.$eval('quiz-ladder-board', (game) => game.openRoom());
  await site.press(page, 'Start game');
  await site.find(page, '.next');
  await expectNoTrouble(page);
});
