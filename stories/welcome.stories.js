import { html } from 'lit';
import { proseStyles } from './support/prose.js';

export default { title: 'Welcome', tags: ['no-controls'] };

const GAMES = [
  ['quiz-ladder', 'Quiz Ladder', 'Snakes and Ladders for one to four, where answers decide.'],
  ['escape', 'Escape', 'A race across a winter map, for two to four.'],
  ['tile-puzzle', 'Tile Puzzle', 'A sliding puzzle that knows the fewest moves.'],
];

const MORE = [
  ['story/games-sprints--quiz-ladder', 'Sprints', 'every move is earned by a right answer.'],
  ['story/a-lesson-page--a-lesson-page', 'A lesson page', 'games among a page’s own text.'],
  ['story/theming--theming', 'Theming', 'your colours and font, with the CSS to copy.'],
  ['story/games-your-own-questions--one-choice', 'Your own questions', 'every kind of card.'],
  [
    'story/games-the-questions-module--read-and-mark',
    'The questions module',
    'read and mark in code.',
  ],
  ['docs/teachers-builder--docs', 'Builder', 'a game for the gradebook, with no code.'],
  ['docs/teachers-class-dashboard--docs', 'Class dashboard', 'a whole class on one code.'],
  ['docs/companions-winners-board--docs', 'Winners board', 'kept results, by topic.'],
  ['docs/companions-lms-reporter--docs', 'LMS reporter', 'the score, sent by SCORM.'],
  ['docs/companions-arduino-simulator--docs', 'Arduino kit', 'an LCD and buttons.'],
];

const SNIPPET = `<script type="module" src="dist/chalkplay.js"></script>
<quiz-ladder-board pace="sprint" topics="coordinates"></quiz-ladder-board>`;

const link = (path, content) =>
  html`<a href="index.html?path=/${path}" target="_top">${content}</a>`;

export const Welcome = {
  render: () =>
    html`${proseStyles}
      <article>
        <h1>Chalkplay</h1>
        <p>
          Classroom board games as Web Components. One tag puts a game in a lesson page, and the
          page hears the scores as DOM events.
        </p>
        <ul class="games">
          ${GAMES.map(
            ([name, title, about]) =>
              html`<li>
                ${link(`docs/games-${name}--docs`, html`<img src="images/${name}.png" alt="" />${title}`)}
                ${about}
              </li>`,
          )}
        </ul>
        <pre dir="ltr">${SNIPPET}</pre>
        <p>
          Each element’s <b>Docs</b> page has its reference. Its stories can be played: set
          attributes under <b>Controls</b>, and watch events under <b>Actions</b>.
        </p>
        <h2>Also here</h2>
        <ul>
          ${MORE.map(([path, title, about]) => html`<li>${link(path, title)}: ${about}</li>`)}
        </ul>
      </article>`,
};
