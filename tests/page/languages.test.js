import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { GAME_TAGS } from '../../src/games/names.ts';
import * as builder from '../helpers/builder.js';
import * as live from '../helpers/live-pages.js';
import { play } from '../helpers/playing.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const ENGLISH = readFileSync(join(ROOT, 'dist/translations/en.json'), 'utf8');
const hook = (lang, json) =>
  `<script type="application/json" data-chalkplay-lang="${lang}">${json.replaceAll('<', '\\u003c')}</script>`;

/** Every letter becomes one of another alphabet, so that a word in Latin letters was left out. */
const disguise = (text) =>
  text.replace(/`[^`]*`|\{\w+|\|\w+:|[a-z]/gi, (part) => (part.length > 1 ? part : 'ж'));
const DISGUISED = hook(
  'bg',
  JSON.stringify(
    JSON.parse(ENGLISH, (_, each) => (typeof each === 'string' ? disguise(each) : each)),
  ),
);

const latinWordsIn = (page) =>
  page.$$eval('*', (all) =>
    all
      .flatMap(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll('*') ?? [])])
      .filter((each) => !each.closest('math, style, textarea'))
      .flatMap((each) => [
        ...[...each.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
        ...[
          'aria-label',
          'aria-valuetext',
          'aria-roledescription',
          'title',
          'placeholder',
          'alt',
        ].map((name) => each.getAttribute(name) ?? ''),
      ])
      .filter((text) => /[A-Z]?[a-z]{3,}/.test(text.replace('Chalkplay', ''))),
  );

for (const tag of GAME_TAGS) {
  test(`no word of ${tag} or its companions is left out of a translation`, async () => {
    const page = await site.visit(`<html lang="bg">${DISGUISED}${site.MODULE}
      <${tag} seed="words" map="short" difficulty="easy" min-questions="6" time-scale="10">
        <arduino-simulator></arduino-simulator><arduino-device></arduino-device>
      </${tag}><winners-board></winners-board><lms-reporter></lms-reporter>`);
    const found = new Set();
    const look = async () => (await latinWordsIn(page)).forEach((text) => found.add(text));
    await site.find(page, 'chalk-setup .primary');
    await look();
    await page.$eval(tag, (game) => game.start());
    for (let moves = 0; !(await site.heard(page, 'game-end')).length; moves++) {
      await play(page, { actions: moves < 40 ? 1 : 5, right: 'n' });
      if (moves === 60) await play(page);
      await look();
    }
    await site.find(page, '.outcome');
    await site.find(page, 'details.match');
    await look();
    assert.deepEqual([...found], []);
  });
}

test('no word of the builder or the dashboard is left out of a translation', async () => {
  const { url } = await rooms.serve();
  const page = await site.visit(`<html lang="bg">${DISGUISED}${site.MODULE}
    <game-builder storage="off"></game-builder><class-dashboard storage="off" server="${url}"></class-dashboard>`);
  await site.find(page, '.desk:not([inert])');
  await site.find(page, '.planning:not([inert])');
  // The library's own texts are only in English and Spanish, so the samples are a graph topic's.
  for (const fold of ['[data-strand=graphs]', '[data-topic=lines]'])
    await builder.click(page, `${fold} summary`);
  await page.$$eval('>>> details', (all) => all.forEach((each) => (each.open = true)));
  await page.waitForSelector('>>> details math');
  assert.deepEqual(await latinWordsIn(page), []);
});

test('longer words than the English still fit a small phone’s last screen', async () => {
  const long = hook('de', '{"game":{"winners":"Siegertafel","playAgain":"Noch einmal spielen"}}');
  const markup = '<tile-puzzle lang="de" difficulty="easy" seed="words" autostart></tile-puzzle>';
  const page = await site.visit(long + site.MODULE + markup, site.PHONE);
  await site.find(page, '.tray');
  await play(page);
  const { x, width } = await (await site.button(page, 'Noch einmal spielen')).boundingBox();
  assert.ok(x + width <= site.PHONE.width);
});

test('each element takes its nearest lang, and Spanish is fetched only when it is wanted', async () => {
  const page = await site.newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(
    site.publish(
      `<html lang="fr">${site.MODULE}<div><quiz-ladder-board players="1"></quiz-ladder-board></div>`,
    ),
  );
  await site.button(page, 'Start game');
  assert.equal(await page.$eval('>>> .frame', ({ lang }) => lang), 'en');
  assert.ok(!fetched.some((url) => /pupils|language/.test(url)));

  await page.$eval('div', (div) => (div.lang = 'es-MX'));
  await site.button(page, 'Empezar');
  assert.equal(await page.$eval('>>> .frame', ({ lang }) => lang), 'es-MX');
  assert.ok(
    fetched.some((url) => /pupils/.test(url)) && !fetched.some((url) => /teachers/.test(url)),
  );
  await site.press(page, 'Empezar');
  await site.button(page, 'Tirar los dados');
  assert.deepEqual((await site.heard(page, 'game-start'))[0].players, ['Jugador 1']);
});

test('two games on a page keep to their own languages', async () => {
  const game = (lang) =>
    `<quiz-ladder-board lang="${lang}" seed="two" players="1" topics="midpoint" autostart></quiz-ladder-board>`;
  const page = await site.visit(site.CLASSIC + game('es') + game('en'));
  await page.$$eval('quiz-ladder-board', async (games) => {
    await Promise.all(games.map(({ ready }) => ready));
    for (let move = 0; move < 60; move++) {
      for (const game of games)
        if (game.actions[0]) game.play({ ...game.actions[0], response: '(77, 77)' });
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const answers = await site.heard(page, 'game-answer');
  const byMatch = new Map(answers.map(({ matchId }) => [matchId, new Set()]));
  for (const { matchId, question } of answers)
    byMatch.get(matchId).add(question.prompt.split(' ')[0]);
  assert.deepEqual(
    [...byMatch.values()].map((words) => [...words]),
    [['¿Cuál'], ['What']],
  );
  const told = await page.$$eval('>>> [role=status][aria-live]', (all) =>
    all.map(({ textContent }) => textContent).join('|'),
  );
  assert.match(told, /Jugador 1[^|]*\|[^|]*Player 1/);
});

test('a page’s own wording goes over English or Spanish, inline or from a file', async () => {
  const file = `data:application/json,${encodeURIComponent('{"setUp":{"start":"¡Órale!"}}')}`;
  const page = await site.visit(`${hook('EN', '{"setUp":{"start":"Go"}}')}
    <script type="application/json" data-chalkplay-lang="es-mx" data-src="${file}"></script>${site.MODULE}
    <tile-puzzle></tile-puzzle><tile-puzzle lang="es-MX"></tile-puzzle><tile-puzzle lang="es"></tile-puzzle>`);
  for (const name of ['Go', '¡Órale!', 'Empezar', 'Add player', 'Otro jugador'])
    await site.button(page, name);
});

test('a translation that cannot be read is reported, and the game plays in English', async () => {
  for (const [script, reason] of [
    [hook('fr', '{"setUp":'), /“fr” could not be read: .*JSON/],
    [hook('fr', '[]'), /not a JSON object/],
    [
      '<script type="application/json" data-chalkplay-lang="fr" data-src="/none.json"></script>',
      /404/,
    ],
  ]) {
    const page = await site.visit(`${script}${site.MODULE}<tile-puzzle lang="fr"></tile-puzzle>`);
    await site.button(page, 'Start game');
    assert.match((await site.heard(page, 'game-error'))[0].message, reason);
  }
});

test('a package holds Spanish only if it is in Spanish', async () => {
  const [spanish, english] = [['--set', 'lang=es'], []].map((set) =>
    builder.pack('escape-board', 'html', ...set),
  );
  assert.deepEqual(
    [spanish, english].map(({ bytes }) => bytes.includes('Tobillo')),
    [true, false],
  );
  assert.throws(() => builder.pack('escape-board', 'html', '--set', 'lang=fr'), /accepts en or es/);
  const page = await site.newPage();
  await page.goto(pathToFileURL(spanish.path).href);
  await site.press(page, 'Empezar');
  await site.button(page, 'Tirar');
});

test('a builder in Spanish reads Spanish headers, and makes a game in Spanish', async () => {
  const page = await site.newPage({ width: 1280, height: 800 });
  await page.goto(site.address('/dist/builder.html?lang=es'));
  await site.find(page, '.desk:not([inert])');
  const sheet =
    'Pregunta;Respuesta correcta;Incorrecta 1;Nivel\n¿El río de El Cairo?;Nilo;Ebro;fácil\nEl Ebro es un río;Verdadero;;\n';
  await builder.pickFiles(page, site.fileWith('ríos.csv', sheet));
  await site.expectText(page, '.message', /2 preguntas leídas, 0 omitidas/);
  await builder.choose(page, 'destination', 'own');
  const { bytes } = await builder.download(page, 'Descargar el archivo HTML');
  assert.match(String(bytes), /<html lang="es">/);
});

test('a room’s questions are in its opener’s language, and a refusal is in the device’s', async () => {
  const server = await rooms.serve();
  const opener = await site.visit(`${site.MODULE}<quiz-ladder-board lang="es" server="${server.url}"
    seed="room" players="Ana" topics="midpoint" time-scale="10" board="${rooms.LADDERS}"></quiz-ladder-board>`);
  await site.find(opener, 'chalk-setup');
  const code = await opener.$eval('quiz-ladder-board', (game) => game.openRoom());

  const guest = await site.newPage();
  await guest.goto(`${server.url}/join?lang=es&room=BBBBBB`);
  await site.expectText(guest, '[role=alert]', /^No existe la sala BBBBBB/);
  await guest.goto(`${server.url}/join?room=${code}`);
  await (await site.find(guest, '#room-name')).type('Ana\n');
  await site.expectText(guest, '.frame', /Ya hay alguien en la sala que se llama Ana/);

  await opener.$eval('quiz-ladder-board', (game) => game.start());
  await site.find(opener, '.next');
  const isAsked = async (page) => (await live.actionsIn(page))[0]?.type === 'answer';
  await live.playOut([opener], '', 10, isAsked);
  await site.expectText(opener, '.prompt', /^¿Cuál es el punto medio/);
});

test('a Spanish export says how each game ended in Spanish', async () => {
  const page = await site.visit(
    `${site.MODULE}<div lang="es"><quiz-ladder-board autostart seed="export" players="Ana, Ben"></quiz-ladder-board><winners-board></winners-board></div>`,
  );
  await site.find(page, '[part=board]');
  await play(page);
  const { bytes } = await site.downloadedBy(() => site.press(page, 'Exportar CSV'));
  assert.match(String(bytes), /,"?victoria"?,/);
  assert.doesNotMatch(String(bytes), /\bwon\b/);
});
