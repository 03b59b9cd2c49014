// Lists what each file or paste was taken for, with the warnings that are about no one question.
import { html } from 'lit';
import type { Remark } from '../banks/collector.js';
import type { Translator } from '../engine/translator.js';
import type { Import, QuestionSet } from './draft.js';
import { describeFormat } from './format-names.js';
import { nameOf } from './given-files.js';
import { COLUMNS, IMPORTS, WARNINGS } from './import-wording.js';
import { acceptImport } from './warnings.js';
import { DRAFTS } from './wording.js';
import type { Workbench } from './workbench.js';

type Context = Pick<Workbench, 't' | 'draft' | 'tables' | 'focus'>;

/** A file can raise a warning on every line. */
const LISTED = { atOnce: 3, onOpening: 200 };

/** Those with warnings come first. One whose questions have all been removed is no longer of interest. */
export function importsToList({ imports, questions, skipped, origins }: QuestionSet): Import[] {
  const ids = new Set(skipped.map(({ importId }) => importId));
  const files = new Set<string | undefined>();
  for (const { id } of questions) {
    ids.add(origins[id]?.importId);
    files.add(origins[id]?.file);
  }
  const isInUse = ({ id, name }: Import) => ids.has(id) || (!!name && files.has(name));
  return [
    ...imports.filter((each) => each.warnings),
    ...imports.filter((each) => !each.warnings && isInUse(each)),
  ];
}

const drawWarning = ({ where, reason }: Remark, t: Translator) =>
  html`<p><b>${t(WARNINGS.item, { where })}</b> ${reason}</p>`;

/** `accept` has the button's action, and the name that tells it from others for a screen reader. */
export function drawWarnings(
  warnings: Remark[],
  t: Translator,
  accept?: { name: string; run(): void },
) {
  if (!warnings.length) return null;
  const draw = (from: number, to: number) =>
    warnings.slice(from, to).map((each) => drawWarning(each, t));
  const hidden = warnings.length - LISTED.atOnce;
  const unlisted = warnings.length - LISTED.onOpening;
  const more = () =>
    html`<details>
      <summary>${t(IMPORTS.moreWarnings, { count: hidden })}</summary>
      ${draw(LISTED.atOnce, LISTED.onOpening)}
      ${unlisted > 0 ? html`<p>${t(IMPORTS.unlisted, { count: unlisted })}</p>` : null}
    </details>`;
  const label = t(WARNINGS.fine);
  return html`<div class="caution warnings">
    <div class="hint">${draw(0, LISTED.atOnce)} ${hidden > 0 ? more() : null}</div>
    ${accept && html`<button class="fine" aria-label="${label}: ${accept.name}" @click=${accept.run}>${label}</button>`}
  </div>`;
}

export function drawImport({ t, draft, tables, focus }: Context, record: Import) {
  const { warnings = [], questionCount, table } = record;
  const name = nameOf(record, t);
  const openColumns = () => {
    tables.reopen(table!);
    void focus.moveTo('.columns');
  };
  const run = () => {
    const text = t(WARNINGS.accepted, { count: warnings.length });
    draft.changeUndoably(text, {}, acceptImport(draft.questionSet, record));
    void focus.moveTo('.undo');
  };
  const label = t(COLUMNS.open);
  return html`<div class="about">
      <p><bdi>${name}</bdi></p>
      <p class="soft hint">
        ${t(DRAFTS.questions, { count: questionCount })} · ${t(describeFormat(record))}
      </p>
    </div>
    ${tables.canReopen(table) ? html`<button class="edit" aria-label="${label}: ${name}" @click=${openColumns}>${label}</button>` : null}
    ${drawWarnings(warnings, t, { name, run })}`;
}
