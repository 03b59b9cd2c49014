// Shows the first rows of a table, for a teacher to say what each column holds.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { COLUMN_ROLES, isEnough, type ColumnRole } from '../banks/column-choice.js';
import { drawCheckbox } from './controls.js';
import { nameOf } from './given-files.js';
import { COLUMNS, ROLE_NAMES } from './import-wording.js';
import type { OpenTable } from './table-queue.js';
import type { Workbench } from './workbench.js';

export type ColumnsContext = Pick<Workbench, 't' | 'tables' | 'importer' | 'focus' | 'messages'>;

/** Only one column is read for any other role, so giving it to a second takes it from the first. */
const REPEATABLE: ColumnRole[] = ['ignored', 'answer', 'wrong', 'option'];

function withRole(roles: ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  const isDisplaced = (each: ColumnRole) => each === role && !REPEATABLE.includes(role);
  return roles.map((each, at) => (at === column ? role : isDisplaced(each) ? 'ignored' : each));
}

function drawRoleSelect({ t, tables }: ColumnsContext, table: OpenTable, column: number) {
  const { columns } = table;
  const choose = ({ target }: Event) => {
    const roles = withRole(
      columns.roles,
      column,
      (target as HTMLSelectElement).value as ColumnRole,
    );
    tables.change(table, { columns: { ...columns, roles } });
  };
  // A screen reader says a column's first two cells with its select, as the eye takes them in.
  const cells = table.sample.rows.slice(0, 2).map((_, row) => `cell-${row}-${column}`);
  return html`<th scope="col">
    <label for="column-${column}">${t(COLUMNS.column, { number: column + 1 })}</label>
    <select id="column-${column}" aria-describedby=${cells.join(' ')} @change=${choose}>
      ${COLUMN_ROLES.map(
        (role) =>
          html`<option value=${role} .selected=${live(role === columns.roles[column])}>
            ${t(ROLE_NAMES[role])}
          </option>`,
      )}
    </select>
  </th>`;
}

function drawSample(context: ColumnsContext, table: OpenTable) {
  const { t } = context;
  const { roles, hasHeader } = table.columns;
  const drawRow = (cells: string[], row: number) =>
    html`<tr class=${hasHeader && !row ? 'names' : nothing}>
      ${cells.map(
        (text, column) =>
          html`<td
            id="cell-${row}-${column}"
            class=${roles[column] === 'ignored' ? 'unused' : nothing}
          >
            <div dir="auto">${text}</div>
          </td>`,
      )}
    </tr>`;
  const label = t(COLUMNS.firstRows, { file: nameOf(table.file, t) });
  return html`<div class="first-rows">
    <table aria-label=${label}>
      <thead>
        <tr>
          ${roles.map((_, column) => drawRoleSelect(context, table, column))}
        </tr>
      </thead>
      <tbody>
        ${table.sample.rows.map(drawRow)}
      </tbody>
    </table>
  </div>`;
}

function drawButtons(context: ColumnsContext, table: OpenTable) {
  const { t, tables, importer, focus, messages } = context;
  const { file, columns } = table;
  const isBusy = importer.isReading(table);
  const canRead = isEnough(columns.roles);
  const moveOn = () => focus.moveTo(tables.current ? '.columns' : '#add-question');
  const read = async () => {
    if (!canRead || isBusy) return;
    importer.importTable(table);
    await importer.pending;
    if (focus.isLostOrWithin('.columns')) await moveOn();
  };
  const cancel = () => {
    if (isBusy) return;
    tables.remove(file);
    if (!file.replaces) messages.inform(t(COLUMNS.cancelled, { file: nameOf(file, t) }));
    void moveOn();
  };
  return html`<div class="buttons">
    <button
      class="primary"
      aria-disabled=${!canRead || isBusy || nothing}
      aria-describedby="columns-problem"
      @click=${read}
    >
      ${t(file.replaces ? COLUMNS.readAgain : COLUMNS.read)}
    </button>
    <button aria-disabled=${isBusy || nothing} @click=${cancel}>${t(COLUMNS.cancel)}</button>
  </div>`;
}

export function drawColumnChooser(context: ColumnsContext) {
  const { t, tables } = context;
  const table = tables.current;
  if (!table) return null;
  const { file, columns } = table;
  const problem = isEnough(columns.roles) ? table.problem : t(COLUMNS.notEnough);
  const width = columns.roles.length;
  const count = tables.waiting.length - 1;
  // Each table gets new elements, so that a screen reader is told when the next one comes.
  return keyed(
    file,
    html`<div
      class="columns"
      role="group"
      tabindex="-1"
      aria-labelledby="columns-title"
      aria-describedby="columns-about"
    >
      <h4 id="columns-title">${t(COLUMNS.title)}</h4>
      <p id="columns-about" class="hint">
        <b><bdi>${nameOf(file, t)}</bdi>:</b> ${t(file.replaces ? COLUMNS.again : COLUMNS.unknown)}
        ${count ? t(COLUMNS.othersWait, { count }) : null}
      </p>
      ${drawSample(context, table)}
      ${width > 2 ? html`<p class="soft hint">${t(COLUMNS.width, { count: width })}</p>` : null}
      ${drawCheckbox(t(COLUMNS.hasHeader), columns.hasHeader, (hasHeader) =>
        tables.change(table, { columns: { ...columns, hasHeader } }),
      )}
      <div id="columns-problem" class=${problem ? nothing : 'unseen'} role="status">
        ${problem && html`<p class="caution">${problem}</p>`}
      </div>
      ${drawButtons(context, table)}
    </div>`,
  );
}
