// A class's homework: what is open, what is to come, and what is past.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translator } from '../../engine/translator.js';
import { titleOfGame } from '../../games/names.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { icon } from '../../ui/icons.js';
import { drawConfirmButton } from '../confirm-button.js';
import type { ClassTab } from '../context.js';
import { describeAttempts, describeLateWork, describeTask } from './describe.js';
import type { Homework } from './plan.js';
import { nameOfZone } from './wall-time.js';
import { HOMEWORK } from './wording.js';

type Listed = Homework & { finishedCount: number };
type Stage = keyof typeof HOMEWORK.stages;

export interface ListContext {
  t: Translator;
  details: ClassDetails;
  now: number;
  /** How many of those that are past due are shown, as a year has many. */
  pastShown: number;
  showMore(next: Homework): void;
  setNew(): void;
  change(homework: Homework): void;
  delete(homework: Homework): unknown;
  openTab(tab: ClassTab, detail?: string): void;
}

const homeworkIn = ({ assignments }: ClassDetails) =>
  assignments.filter((each): each is Listed => !!each.homework);

function stageOf({ opensAt, dueAt }: Homework, now: number): Stage {
  if (now < opensAt) return 'coming';
  return now < dueAt ? 'open' : 'past';
}

/** In each stage, whatever is nearest to the present comes first. */
const ORDERS: Record<Stage, (a: Homework, b: Homework) => number> = {
  open: (a, b) => a.dueAt - b.dueAt,
  coming: (a, b) => a.opensAt - b.opensAt,
  past: (a, b) => b.dueAt - a.dueAt,
};

function describeTimes({ t, details }: ListContext, { opensAt, dueAt }: Homework, stage: Stage) {
  const at = (ms: number) => ({ when: describeMoment(ms, details, t) });
  const due = t(stage === 'past' ? HOMEWORK.wasDue : HOMEWORK.due, at(dueAt));
  return stage === 'coming' ? `${t(HOMEWORK.opens, at(opensAt))} · ${due}` : due;
}

function describeTerms({ game, homework }: Homework, t: Translator): string {
  const terms = [
    titleOfGame(game, t),
    ...describeTask(homework, t),
    describeAttempts(homework, t),
    describeLateWork(homework, t),
  ];
  return terms.join(' · ');
}

function drawProgress({ t, details, openTab }: ListContext, homework: Listed) {
  const { id, title, finishedCount: count } = homework;
  const of = details.pupils.filter(({ isWaiting }) => !isWaiting).length;
  const share = Math.min(1, count / (of || 1));
  return html`<div class="finished">
    <p><b>${t(HOMEWORK.finished, { count, of })}</b></p>
    <span class="finished-bar"><span style="inline-size: ${share * 100}%"></span></span>
    <button aria-label="${t(HOMEWORK.report)}: ${title}" @click=${() => openTab('reports', id)}>
      ${t(HOMEWORK.report)}
    </button>
  </div>`;
}

function drawHomework(context: ListContext, homework: Listed, stage: Stage) {
  const { t } = context;
  const { id, title } = homework;
  return html`<li class="panel homework" data-id=${id}>
    <div class="about">
      <h4 tabindex="-1"><bdi>${title}</bdi></h4>
      <p class="times">${describeTimes(context, homework, stage)}</p>
      <p class="soft hint terms">${describeTerms(homework, t)}</p>
    </div>
    ${stage === 'coming' ? null : drawProgress(context, homework)}
    <div class="buttons">
      <button
        class="change"
        aria-label="${t(HOMEWORK.change)}: ${title}"
        @click=${() => context.change(homework)}
      >
        ${t(HOMEWORK.change)}
      </button>
      ${drawConfirmButton({
        label: t(HOMEWORK.delete),
        name: `${t(HOMEWORK.delete)}: ${title}`,
        question: t(HOMEWORK.deleteSure, { title }),
        note: t(HOMEWORK.deleteNote),
        act: () => context.delete(homework),
      })}
    </div>
  </li>`;
}

function drawStage(context: ListContext, stage: Stage) {
  const { t, details, now, pastShown } = context;
  const all = homeworkIn(details).filter((each) => stageOf(each, now) === stage);
  if (!all.length) return null;
  all.sort(ORDERS[stage]);
  const shown = stage === 'past' ? all.slice(0, pastShown) : all;
  const next = all[shown.length];
  const more = t(HOMEWORK.showMore, { count: all.length - shown.length });
  return html`<section class="stack stage-${stage}">
    <h3>${t(HOMEWORK.stages[stage])}</h3>
    <ul class="stack">
      ${repeat(
        shown,
        ({ id }) => id,
        (each) => drawHomework(context, each, stage),
      )}
    </ul>
    ${next && html`<button @click=${() => context.showMore(next)}>${more}</button>`}
  </section>`;
}

export function drawList(context: ListContext) {
  const { t, details, setNew, openTab } = context;
  const setButton = html`<div class="buttons">
    <button id="set-homework" class="primary" @click=${setNew}>
      ${icon('plus')}${t(HOMEWORK.set)}
    </button>
  </div>`;
  if (!homeworkIn(details).length)
    return html`<div class="empty-state">
      <h3>${t(HOMEWORK.noneTitle)}</h3>
      <p>${t(HOMEWORK.none)}</p>
      ${setButton}
    </div>`;
  const noPupils = html`<div class="caution spread">
    <p>${t(HOMEWORK.noPupils)}</p>
    <button @click=${() => openTab('pupils')}>${t(HOMEWORK.addPupils)}</button>
  </div>`;
  return html`<div class="homework-list stack">
    <div class="spread">
      ${setButton}
      <p class="soft hint">${t(HOMEWORK.zone, { zone: nameOfZone(details.timeZone) })}</p>
    </div>
    ${details.pupils.length ? null : noPupils}
    ${(['open', 'coming', 'past'] as const).map((stage) => drawStage(context, stage))}
  </div>`;
}
