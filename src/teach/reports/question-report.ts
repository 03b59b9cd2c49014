// What do I teach again?
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import { JUDGING, type QuestionReport } from '../../protocol/classes/reports.js';
import { missesOf } from '../../protocol/classes/tallies.js';
import { hasOwnNumbers } from '../../protocol/dealings.js';
import { drawStillFigure } from '../../ui/question/figure.js';
import { drawProse } from '../../ui/question/prose.js';
import { describeMadeGame } from './new-game.js';
import { drawBar, drawGoodNews, drawSection } from './parts.js';
import { nameOfTopic } from './topics.js';
import { openerOf, type ReportView } from './view.js';
import { QUESTIONS, REPORTS } from './wording.js';

const drawText = (text: Prose) => html`<div class="prose" dir="auto">${drawProse(text)}</div>`;

/** On a phone the cells are stacked, so each repeats its column's name for the eye. */
const drawCell = (name: string, label: string, content: unknown) =>
  html`<td role="cell" class="report-${name}">
    <small class="report-label soft" aria-hidden="true">${label}</small>${content}
  </td>`;

function drawAsked({ question }: QuestionReport, t: Translator) {
  const figure = drawStillFigure(question, t);
  return html`${drawText(question.prompt)} ${figure && html`<div class="thumbnail">${figure}</div>`}
    <p class="soft hint"><bdi>${nameOfTopic(question.topic, t)}</bdi></p>
    ${hasOwnNumbers(question) ? html`<p class="soft hint">${t(QUESTIONS.example)}</p>` : null}`;
}

function drawMisses(tally: QuestionReport, t: Translator) {
  const { asked } = tally;
  const missed = missesOf(tally);
  return html`<p>
      <b>${percentText(missed / asked, t)}</b>
      <small class="soft">${t(QUESTIONS.missedOf, { missed, asked })}</small>
    </p>
    ${drawBar(missed / asked)}
    ${asked < JUDGING.leastAskings ? html`<span class="badge">${t(QUESTIONS.few)}</span>` : null}`;
}

function drawWrongAnswers({ wrongAnswers, timeOuts }: QuestionReport, t: Translator) {
  return html`<ul>
    ${wrongAnswers.map(
      ({ said, count }) =>
        html`<li>
          ${drawText(said)} <small class="soft">${t(QUESTIONS.times, { count })}</small>
        </li>`,
    )}
    ${timeOuts ? html`<li class="soft hint">${t(QUESTIONS.timeOuts, { count: timeOuts })}</li>` : null}
  </ul>`;
}

function drawRow(view: ReportView, row: QuestionReport, at: number) {
  const { t } = view;
  const { item, question } = row;
  const answer = html`${drawText(question.answer)}
    <button
      id=${openerOf({ item })}
      aria-label=${t(QUESTIONS.openOf, { number: at + 1 })}
      @click=${() => view.open({ item })}
    >
      ${t(QUESTIONS.open)}
    </button>`;
  return html`<tr role="row">
    <th role="rowheader" scope="row">${t.number(at + 1)}</th>
    <td role="cell" class="report-asked">${drawAsked(row, t)}</td>
    ${drawCell('misses', t(QUESTIONS.missed), drawMisses(row, t))}
    ${drawCell('wrong-answers', t(QUESTIONS.wrongAnswers), drawWrongAnswers(row, t))}
    ${drawCell('right-answer', t(QUESTIONS.answer), answer)}
  </tr>`;
}

/** The roles keep it a table for a screen reader when a phone's styles stack its cells. */
function drawTable(view: ReportView) {
  const { t, report } = view;
  const { rank, question, missed, wrongAnswers, answer } = QUESTIONS;
  const drawHeader = (name: Phrase) => html`<th role="columnheader" scope="col">${t(name)}</th>`;
  return html`<div class="report-questions">
    <table role="table" aria-label=${t(QUESTIONS.table)}>
      <thead role="rowgroup">
        <tr role="row">
          ${[rank, question, missed, wrongAnswers, answer].map(drawHeader)}
        </tr>
      </thead>
      <tbody role="rowgroup">
        ${repeat(
          report.questions,
          ({ item }) => item,
          (row, at) => drawRow(view, row, at),
        )}
      </tbody>
    </table>
  </div>`;
}

function drawNewGame(view: ReportView) {
  const { t, report, madeGame, isMakingGame } = view;
  const count = report.questions.filter(missesOf).length;
  if (!count) return null;
  const toLibrary = html`<button @click=${view.goToLibrary}>${t(QUESTIONS.goToLibrary)}</button>`;
  // The button stays, so that the second half of a double press does not land on another.
  return html`<div class="buttons">
    <button
      class="primary"
      aria-disabled=${isMakingGame || madeGame ? 'true' : nothing}
      @click=${view.makeGame}
    >
      ${t(QUESTIONS.makeGame, { count })}
    </button>
    ${madeGame && !view.isInCourse ? toLibrary : null}
    ${madeGame && drawGoodNews(describeMadeGame(view, madeGame, count))}
  </div>`;
}

function drawMoreButton({ t, report, showMoreQuestions }: ReportView) {
  const { questions, items } = report;
  if (questions.length >= items.length) return null;
  return html`<div class="buttons">
    <button @click=${showMoreQuestions}>${t(QUESTIONS.more)}</button>
    <p class="soft hint">${t(QUESTIONS.shown, { count: questions.length, of: items.length })}</p>
  </div>`;
}

function drawBody(view: ReportView) {
  const { t, report } = view;
  if (!report.items.length) return html`<p class="soft">${t(REPORTS.noAnswers)}</p>`;
  const lead = report.items.some(missesOf)
    ? html`<p class="soft hint">${t(QUESTIONS.rule, { least: JUDGING.leastAskings })}</p>`
    : drawGoodNews(t(QUESTIONS.noneMissed));
  return html`${lead} ${drawNewGame(view)} ${report.questions.length ? drawTable(view) : null}
  ${drawMoreButton(view)}`;
}

export const drawQuestionReport = (view: ReportView) =>
  drawSection(view, 'questions', QUESTIONS.title, drawBody(view));
