import { html } from 'lit';
import { proseStyles } from './support/prose.js';

export default { title: 'A lesson page', tags: ['no-controls'] };

function tellResult({ currentTarget, detail }) {
  const verdict = detail.correct ? 'right' : 'not yet';
  currentTarget.querySelector('output').value = `${detail.question.prompt} (${verdict})`;
}

export const ALessonPage = {
  name: 'A lesson page',
  render: () =>
    html`${proseStyles}
      <article style="--chalk-height: clamp(300px, 100vh - 2rem, 34rem)" @game-answer=${tellResult}>
        <h1>The gradient of a line</h1>
        <p>
          The gradient says how steep a line is: how far it goes up for each step across. A line
          that goes up 6 while it goes across 3 has a gradient of 2. One that goes down has a
          negative gradient.
        </p>
        <h2>Practise</h2>
        <p>Get 20 right. Each right answer moves you on, so see if you can beat the computer.</p>
        <quiz-ladder-board
          id="gradients"
          pace="sprint"
          goal="20"
          adapt
          topics="gradient-from-equation, gradient-from-graph, gradient-between-points"
          storage="off"
        ></quiz-ladder-board>
        <p>The last answer that this page heard: <output>none yet</output></p>
        <h2>How did it go?</h2>
        <winners-board for="gradients"></winners-board>
        <h2>Finished early?</h2>
        <p>Everyone has the same puzzle today. Who can do it in the fewest moves?</p>
        <tile-puzzle daily storage="off"></tile-puzzle>
      </article>`,
};
