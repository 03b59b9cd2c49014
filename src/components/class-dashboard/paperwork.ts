// What is for the teacher's eyes alone, folded away: the class list, the exports and the secret link.
import { html } from 'lit';
import { fill } from '../../engine/phrase.js';
import { TITLES } from '../../engine/titles.js';
import type { Overview } from '../../protocol/messages.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
import { whenText } from '../../i18n/formats.js';
import { localTime } from '../../ui/time-text.js';
import type { ClassList } from './class-list.js';
import type { Classroom } from './classroom.js';
import { drawCareful } from './controls.js';
import { gradebookCsv, gradesOf, resultsCsv } from './exports.js';
import { drawListForm } from './list-form.js';
import { DASHBOARD, LIST } from './wording.js';

const namesOf = (pupils: { name: string }[]) => ({
  names: pupils.map(({ name }) => name).join(', '),
});

const dayOf = (ms: number) => localTime(ms).slice(0, 10);

function drawExports(classroom: Classroom, overview: Overview, list: ClassList) {
  const { bench } = classroom;
  const { code, game, title, openedAt = Date.now(), pupils, isUnderWay } = overview;
  const matched = list.roster && { roster: list.roster, rows: list.rowsFor(overview) };
  const grades = matched && gradesOf(overview, matched);
  const blanks = grades?.withBlanks.length ? fill(LIST.blanks, namesOf(grades.withBlanks)) : '';
  const save = (kind: string, csv: string) =>
    download(`${kind}-${dayOf(Date.now())}-${code}.csv`, csv, CSV_TYPE);
  const forGradebook = () => {
    const unmatched = pupils.filter((_, at) => matched!.rows[at] === undefined);
    if (!grades!.graded.length) return bench.complain(LIST.noGrades);
    save(
      LIST.gradesFile,
      gradebookCsv(overview, matched!, title || `${TITLES[game]} ${dayOf(openedAt)}`),
    );
    const warnings = [
      unmatched.length && fill(LIST.leftOut, namesOf(unmatched)),
      blanks,
      isUnderWay && LIST.notFinal,
    ].filter(Boolean);
    const ungraded = grades!.ungraded.length
      ? [fill(LIST.ungraded, { count: grades!.ungraded.length })]
      : [];
    bench.say([...warnings, ...ungraded].join(' '), warnings.length > 0);
  };
  return html`<div class="buttons">
      <button @click=${() => save(LIST.resultsFile, resultsCsv(overview, matched))}>
        ${LIST.export}
      </button>
      ${matched && html`<button @click=${forGradebook}>${LIST.exportGrades}</button>`}
    </div>
    ${blanks && html`<p class="caution blanks">${blanks}</p>`}`;
}

export function drawPaperwork(classroom: Classroom, overview: Overview) {
  const list = classroom.list!;
  const when = whenText(overview.deletedAt);
  return html`<section class="paperwork" aria-labelledby="paperwork-title">
    <h3 id="paperwork-title" tabindex="-1">${LIST.results}</h3>
    <p class="soft hint">${fill(DASHBOARD.deletedAt, { when })}</p>
    ${overview.round ? drawExports(classroom, overview, list) : null}
    <details>
      <summary>${LIST.title}</summary>
      ${drawListForm(classroom, overview, list)}
    </details>
    <details>
      <summary>${DASHBOARD.yours}</summary>
      <p>${DASHBOARD.secret}</p>
      <div class="buttons">
        <chalk-copy
          class="secret"
          .text=${classroom.teachersLink}
          .name=${DASHBOARD.link}
          .label=${DASHBOARD.copyLink}
        ></chalk-copy>
        ${drawCareful(classroom, DASHBOARD.another, DASHBOARD.anotherSure, () => classroom.forget())}
        ${drawCareful(classroom, DASHBOARD.delete, DASHBOARD.deleteSure, () => classroom.delete())}
      </div>
    </details>
  </section>`;
}
