import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { hasTex } from '../../engine/questions/prose.js';
import type { CorrectionRecord } from '../../protocol/classes/answers.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
import { define } from '../../ui/define.js';
import { drawProse } from '../../ui/question/prose.js';
import { loadTex } from '../../ui/question/readable.js';
import { describeMarks, drawScoreChanges } from './effect.js';
import { fileNameOf } from './export/file-name.js';
import { correctionsSheet } from './export/corrections-sheet.js';
import { DATA_COLUMNS, DATA_EXPORT } from './export/wording.js';
import { drawFact, drawWords } from './parts.js';
import { ReadingScreen } from './reading-screen.js';
import { wholeKeyOf } from './whole-key.js';
import { ANSWERS, CORRECTING, CORRECTIONS as WORDS } from './wording.js';

/** Any before these are folded away. */
const LATEST_SHOWN = 5;

/** The record of a class's changes to marks, the latest first. */
class CorrectionsScreen extends ReadingScreen<CorrectionRecord[]> {
  protected get subject() {
    return this.details.id;
  }

  protected async read() {
    return (await this.context.call('readCorrections', { classId: this.details.id })).corrections;
  }

  private async export(records: CorrectionRecord[]): Promise<void> {
    const { t, details } = this;
    if (hasTex(records)) await loadTex();
    const name = fileNameOf(details, t(DATA_EXPORT.files.corrections));
    download(`${name}.csv`, correctionsSheet(records, details, t), CSV_TYPE);
  }

  private drawChange({ correction, question }: CorrectionRecord) {
    const { t } = this;
    if (correction.type !== 'key') return drawFact(WORDS.answer, drawWords(correction.said), t);
    const before = question && wholeKeyOf(question, t);
    const after = wholeKeyOf(correction, t);
    const answer = drawWords(after);
    if (JSON.stringify(before) === JSON.stringify(after))
      return drawFact(
        ANSWERS.rightAnswer,
        html`${answer}
          <div class="soft">${t(WORDS.sameKey)}</div>`,
        t,
      );
    return html`${before && drawFact(DATA_COLUMNS.oldKey, drawWords(before), t)}
    ${drawFact(DATA_COLUMNS.newKey, answer, t)}`;
  }

  private drawRecord(record: CorrectionRecord, number: number) {
    const { t, details } = this;
    const { madeAt, correction, question, scores } = record;
    return html`<li class="panel">
      <p class="spread">
        <b>${t(DATA_EXPORT.changes[correction.type])}</b>
        <span class="soft hint">${describeMoment(madeAt, details, t)}</span>
      </p>
      ${
        question
          ? html`<div class="prose" dir="auto">${drawProse(question.prompt)}</div>`
          : html`<p class="soft">${t(WORDS.deletedQuestion)}</p>`
      }
      <dl class="answer-facts">${this.drawChange(record)}</dl>
      <p>${describeMarks(record, 'did', t)}</p>
      ${
        scores.length
          ? html`<details>
              <summary>${t(CORRECTING.changedScores, { count: scores.length })}</summary>
              ${drawScoreChanges(record, details, `${t(CORRECTING.scores)} (${number})`, t)}
            </details>`
          : null
      }
    </li>`;
  }

  private drawList(numbered: (readonly [number, CorrectionRecord])[]) {
    return html`<ul class="correction-records stack">
      ${repeat(
        numbered,
        ([number]) => number,
        ([number, record]) => this.drawRecord(record, number),
      )}
    </ul>`;
  }

  protected override drawLoading() {
    return null;
  }

  protected draw(records: CorrectionRecord[]) {
    const { t } = this;
    if (!records.length) return null;
    const numbered = records.map((record, at) => [at + 1, record] as const).reverse();
    const earlier = numbered.slice(LATEST_SHOWN);
    return html`<div class="spread">
        <h3 tabindex="-1">${t(WORDS.title)}</h3>
        <button @click=${() => this.export(records)}>${t(WORDS.export)}</button>
      </div>
      ${this.drawList(numbered.slice(0, LATEST_SHOWN))}
      ${
        earlier.length
          ? html`<details>
              <summary>${t(WORDS.earlier, { count: earlier.length })}</summary>
              ${this.drawList(earlier)}
            </details>`
          : null
      }`;
  }
}

define('chalk-corrections', CorrectionsScreen);
