// What is for the teacher's eyes alone, folded away: the class list, the exports and the secret link.
import { html } from 'lit';
import { gameOf } from '../../games/index.js';
import { whenText } from '../../i18n/formats.js';
import type { Overview } from '../../protocol/messages.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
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
  const { t, bench } = classroom;
  const { code, game, title, openedAt = Date.now(), pupils, isUnderWay } = overview;
  const matched = list.roster && { roster: list.roster, rows: list.rowsFor(overview) };
  const grades = matched && gradesOf(overview, matched);
  const blanks = grades?.withBlanks.length ? t(LIST.blanks, namesOf(grades.withBlanks)) : '';
  const save = (kind: string, csv: string) =>
    download(`${kind}-${dayOf(Date.now())}-${code}.csv`, csv, CSV_TYPE);
  const forGradebook = () => {
    const unmatched = pupils.filter((_, at) => matched!.rows[at] === undefined);
    if (!grades!.graded.length) return bench.complain(t(LIST.noGrades));
    save(
      t(LIST.gradesFile),
      gradebookCsv(
        overview,
        matched!,
        title || `${t(gameOf(game).words.title)} ${dayOf(openedAt)}`,
        t,
      ),
    );
    const warnings = [
      unmatched.length && t(LIST.leftOut, namesOf(unmatched)),
      blanks,
      isUnderWay && t(LIST.notFinal),
    ].filter(Boolean);
    const ungraded = grades!.ungraded.length
      ? [t(LIST.ungraded, { count: grades!.ungraded.length })]
      : [];
    bench.say([...warnings, ...ungraded].join(' '), warnings.length > 0);
  };
  return html`<div class="buttons">
      <button @click=${() => save(t(LIST.resultsFile), resultsCsv(overview, t, matched))}>
        ${t(LIST.export)}
      </button>
      ${matched && html`<button @click=${forGradebook}>${t(LIST.exportGrades)}</button>`}
    </div>
    ${blanks && html`<p class="caution blanks">${blanks}</p>`}`;
}

export function drawPaperwork(classroom: Classroom, overview: Overview) {
  const { t } = classroom;
  const list = classroom.list!;
  const when = whenText(overview.deletedAt, t);
  return html`<section class="paperwork" aria-labelledby="paperwork-title">
    <h3 id="paperwork-title" tabindex="-1">${t(LIST.results)}</h3>
    <p class="soft hint">${t(DASHBOARD.deletedAt, { when })}</p>
    ${overview.round ? drawExports(classroom, overview, list) : null}
    <details>
      <summary>${t(LIST.title)}</summary>
      ${drawListForm(classroom, overview, list)}
    </details>
    <details>
      <summary>${t(DASHBOARD.yours)}</summary>
      <p>${t(DASHBOARD.secret)}</p>
      <div class="buttons">
        <chalk-copy
          class="secret"
          .text=${classroom.teachersLink}
          .name=${t(DASHBOARD.link)}
          .label=${t(DASHBOARD.copyLink)}
        ></chalk-copy>
        ${drawCareful(classroom, t(DASHBOARD.another), t(DASHBOARD.anotherSure), () => classroom.forget())}
        ${drawCareful(classroom, t(DASHBOARD.delete), t(DASHBOARD.deleteSure), () => classroom.delete())}
      </div>
    </details>
  </section>`;
}
