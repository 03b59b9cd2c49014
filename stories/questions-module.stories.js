import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { loadTopics, markQuestion, readQuestions } from '../dist/lib/questions.js';
import { createElement, TOPICS } from './support/game-story.js';
import { proseStyles } from './support/prose.js';

export default { title: 'Games/The questions module' };

const drawCode = (code) => html`<pre dir="ltr">${code}</pre>`;

function drawGame(bank) {
  const settings = { pace: 'sprint', storage: 'off', autostart: true, muted: true };
  return html`${drawCode('game.bank = questions;')}
  ${Object.assign(createElement('quiz-ladder-board', settings), { bank })}`;
}

/** Each function rejects when it is given nothing that it can use, and then the reason is shown. */
const drawPage = (drawing) =>
  html`${proseStyles}
    <article>
      <h1>Questions in code</h1>
      <p>
        <code>chalkplay/questions</code> reads and marks questions, in a page or in Node. Try the
        controls.
      </p>
      ${until(drawing.catch(({ message }) => html`<p role="alert">${message}</p>`))}
    </article>`;

async function drawReading({ file, response }) {
  const { questions, ...report } = await readQuestions(file);
  const reading = drawCode(`const { questions, ...report } = await readQuestions(file);
// questions.length: ${questions.length}
// report: ${JSON.stringify(report)}`);
  if (!questions.length) return reading;
  const marking = drawCode(`await markQuestion(questions[0], ${JSON.stringify(response)});
// ${JSON.stringify(await markQuestion(questions[0], response))}`);
  return [reading, marking, drawGame(questions)];
}

async function drawTopics({ topics = [] }) {
  const questions = await loadTopics(topics);
  const loading = drawCode(`const questions = await loadTopics(${JSON.stringify(topics)});
// questions.length: ${questions.length}`);
  return [loading, drawGame(questions)];
}

export const ReadAndMark = {
  argTypes: { file: { control: 'text' }, response: { control: 'text' } },
  args: {
    file: 'Question,Answer\nHow long is a side of a square of area 144 cm²?,12 cm\nHalf of 6?,',
    response: '12cm',
  },
  render: (args) => drawPage(drawReading(args)),
};

export const LoadTopics = {
  argTypes: { topics: TOPICS },
  args: { topics: ['fractions'] },
  render: (args) => drawPage(drawTopics(args)),
};
