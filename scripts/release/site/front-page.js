import { CATALOGUE } from '../../../dist/lib/engine/questions/catalogue.js';
import { ENGLISH } from '../../../dist/lib/engine/translator.js';
import { GAMES } from '../../../dist/lib/games/index.js';
import { attributeText, escaped } from '../../../dist/lib/packaging/markup.js';
import { SITE } from '../../../dist/lib/page/site/wording.js';
import { coverPath } from './covers.js';
import { guideAddress } from './guide.js';
import { assetLinks, brand, html, link, page, say, siteBar } from './layout.js';

/** A short race against the computer, on topics that a passer-by can do in their head. */
const SPRINT = {
  pace: 'sprint',
  adapt: '',
  goal: '10',
  topics: 'times-tables,percentages',
  players: '1',
  computers: '1',
  autostart: '',
  autofocus: '',
};

const BUTTON = 'class="button"';
const NOTE = 'class="note"';
const LEAD = SITE.lead.with({ count: Object.keys(CATALOGUE).length });

const sprintGames = GAMES.filter(({ load }) => load.sprint);
const playAddress = ({ tag }) => `#${tag}`;

const gameCard = (game) =>
  html`<li>
    <a href="${playAddress(game)}">
      <img src="${coverPath(game)}" alt="" />
      ${say(SITE.playGame, 'span', 'class="verb"')} ${say(game.words.title, 'span', 'class="name"')}
    </a>
  </li>`;

const hero = () =>
  html`<section class="hero">
    <div>
      ${say(SITE.headline, 'h1')} ${say(LEAD, 'p', 'class="lead"')}
      ${link(SITE.play, playAddress(sprintGames[0]), BUTTON)} ${say(SITE.playNote, 'p', NOTE)}
    </div>
    <ul class="fan">
      ${sprintGames.map(gameCard)}
    </ul>
  </section>`;

/** The site links to a download only if it has been told that one exists. */
function downloadActions(downloads) {
  const words = SITE.teachers.download;
  const howToUse = link(words.howToUse, guideAddress('teachers/download.md'));
  if (!downloads.length) {
    const howToMake = link(words.howToMake, guideAddress('server/hosting.md'));
    return html`${say(words.missing, 'p', NOTE)}
      <div class="actions">${howToMake} ${howToUse}</div>`;
  }
  const buttons = downloads.map(({ address, system }) =>
    link(words.action.with({ system }), address, BUTTON),
  );
  return html`<div class="actions downloads">${buttons} ${howToUse}</div>
    ${say(words.tried, 'p', NOTE)}`;
}

const teachersCard = ({ title, about }, picture, actions) =>
  html`<div class="card">
    <img src="${guideAddress(`images/${picture}`)}" alt="" loading="lazy" />
    ${say(title, 'h3')} ${say(about, 'p')} ${actions}
  </div>`;

const actions = (...links) => html`<div class="actions">${links}</div>`;

function forTeachers(downloads) {
  const { title, builder, download, guide } = SITE.teachers;
  const builderActions = actions(
    link(builder.action, 'builder.html', `${BUTTON} data-translated`),
    link(builder.keep, 'dist/builder.html', 'download'),
  );
  const guideActions = actions(link(guide.action, guideAddress('teachers/README.md'), BUTTON));
  return html`<section>
    ${say(title, 'h2')}
    <div class="cards">
      ${teachersCard(builder, 'builder.png', builderActions)}
      ${teachersCard(download, 'sprint-projector.png', downloadActions(downloads))}
      ${teachersCard(guide, 'sprint-laptop.png', guideActions)}
    </div>
  </section>`;
}

/** It uses the plain script, which another site can load with no CORS headers. */
function snippet() {
  const { tag } = sprintGames[0];
  const address = '<span class="address">dist/</span>';
  const script = `${escaped('<script src="')}${address}${escaped('chalkplay.classic.js"></script>')}`;
  const element = escaped(`<${tag} pace="sprint" topics="fractions"></${tag}>`);
  return `<pre><code>${script}\n${element}</code></pre>`;
}

function forOthers() {
  const { developers, server } = SITE;
  return html`<section class="others">
    <div class="card">
      ${say(developers.title, 'h2')} ${say(developers.about, 'p')}
      <div class="snippet">
        ${snippet()}
        ${actions(
          say(developers.copy, 'button', BUTTON),
          link(developers.storybook, 'storybook/index.html'),
          link(developers.manual, guideAddress('developers/README.md')),
        )}
        <p class="note" role="status"></p>
        ${say(developers.copied, 'p', 'class="copied" hidden')}
        ${say(developers.copyByHand, 'p', 'class="copy-by-hand" hidden')}
      </div>
    </div>
    <div class="card">
      ${say(server.title, 'h2')} ${say(server.about, 'p')}
      ${actions(
        link(server.action, guideAddress('server/README.md'), BUTTON),
        link(server.data, guideAddress('server/data-protection.md')),
      )}
    </div>
  </section>`;
}

const gameTemplate = ({ tag }) =>
  html`<template data-game="${tag}">
    ${`<${tag} id="${tag}-sprint"${attributeText(SPRINT)}></${tag}>`}
    ${say(SITE.loading, 'p', 'class="loading"')}
  </template>`;

const stage = () =>
  html`<div class="stage" hidden>
    <div class="site-bar">
      <h1>${brand('', '#')}</h1>
      <nav>${sprintGames.map((game) => link(game.words.title, playAddress(game)))}</nav>
    </div>
    <div class="table"></div>
    ${say(SITE.loadFailed, 'p', 'class="failure" role="alert"')} ${sprintGames.map(gameTemplate)}
  </div>`;

export const frontPage = (downloads) =>
  page(
    html`${say(SITE.title, 'title')}
      <meta
        name="description"
        content="${escaped(`${ENGLISH(SITE.headline)}. ${ENGLISH(LEAD)}`)}"
      />
      ${assetLinks('', 'front.css')}
      <script src="assets/front.js" defer></script>`,
    html`${siteBar('')}
      <main>
        <noscript>The games need JavaScript.</noscript>
        <div class="home">${hero()} ${forTeachers(downloads)} ${forOthers()}</div>
        ${stage()}
      </main>
      <footer class="note">
        ${say(SITE.footer)} ${link(SITE.licence, 'LICENSE.txt')}
        ${link(SITE.libraries, 'dist/LICENSES.txt')}
      </footer>`,
  );
