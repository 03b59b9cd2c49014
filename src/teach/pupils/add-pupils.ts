import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawCheckbox, drawTextArea } from '../../authoring/controls.js';
import { GameError } from '../../engine/errors.js';
import type { Phrase } from '../../engine/phrase.js';
import { define } from '../../ui/define.js';
import { drawNameForm } from '../name-form.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import {
  doubtfulColumns,
  readList,
  repeatedNames,
  withoutColumns,
  type ListReading,
} from './read-list.js';
import { ADDING_PUPILS, CLASS_PUPILS } from './wording.js';

/** Adds a pasted list, once the teacher has seen how it was read, or one pupil by name. */
class AddPupils extends ClassScreen {
  private readonly running = new Running(this);

  @state() private pasted = '';
  @state() private reading?: ListReading;
  @state() private problem?: string;
  /** The indexes of the reading's columns that are not to be sent. */
  @state() private unwanted: number[] = [];
  @state() private name = '';

  /** The teacher has ticked or unticked a column of this list. */
  private hasChosen = false;

  private paste(text: string) {
    const columnsBefore = String(this.reading?.list?.columns);
    this.pasted = text;
    this.reading = undefined;
    this.problem = undefined;
    if (!text.trim()) return;
    try {
      this.reading = readList(text, this.t);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.problem = this.t(error.phrase);
      return;
    }
    // The teacher's own choices stand while they correct a line of the same list.
    if (!this.hasChosen || String(this.reading.list?.columns) !== columnsBefore) {
      this.unwanted = doubtfulColumns(this.reading);
      this.hasChosen = false;
    }
  }

  private async addList({ list, pupils }: ListReading) {
    const { context, details, pasted, t } = this;
    const isAdded = await this.running.run(async () => {
      const { added, known } = await context.call('addPupils', {
        classId: details.id,
        list,
        pupils,
      });
      const news = t(ADDING_PUPILS.added, { count: added });
      return known ? `${news} ${t(ADDING_PUPILS.known, { count: known })}` : news;
    }, 'list');
    if (!isAdded || this.pasted !== pasted) return;
    this.paste('');
    await context.focusMover.moveTo('#pupils-title');
  }

  /** The field is emptied at once, so that the next name can be typed while this one is sent. */
  private async addOne(name: string) {
    const { context, details, t } = this;
    let isNew = false;
    this.name = '';
    await this.running.run(async () => {
      const pupils = [{ name, cells: [] }];
      isNew = (await context.call('addPupils', { classId: details.id, pupils })).added > 0;
      return t(isNew ? ADDING_PUPILS.addedOne : ADDING_PUPILS.knownOne, { name });
    }, `one ${name}`);
    if (!isNew) this.name ||= name;
  }

  private drawColumnChoices({ list, pupils }: ListReading) {
    const choose = (at: number) => (isKept: boolean) => {
      this.unwanted = isKept ? this.unwanted.filter((each) => each !== at) : [...this.unwanted, at];
      this.hasChosen = true;
    };
    const drawChoice = (at: number) =>
      drawCheckbox(
        this.t(ADDING_PUPILS.keepColumn, {
          column: list!.columns[at]!,
          example: pupils.find(({ cells }) => cells[at])?.cells[at] ?? '…',
        }),
        !this.unwanted.includes(at),
        choose(at),
      );
    return list && html`<div>${list.idColumns.map(drawChoice)}</div>`;
  }

  private drawTable({ list, pupils }: ListReading) {
    const label = this.t(ADDING_PUPILS.reading);
    const ids = list?.idColumns ?? [];
    return html`<div class="table-scroller" tabindex="0" role="region" aria-label=${label}>
      <table>
        <thead>
          <tr>
            <th scope="col">${this.t(CLASS_PUPILS.name)}</th>
            ${ids.map((at) => html`<th scope="col"><bdi>${list!.columns[at]}</bdi></th>`)}
          </tr>
        </thead>
        <tbody>
          ${pupils.map(
            ({ name, cells }) =>
              html`<tr>
                <td><bdi>${name}</bdi></td>
                ${ids.map((at) => html`<td><bdi>${cells[at]}</bdi></td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  private drawReading(whole: ListReading) {
    const { t } = this;
    const reading = withoutColumns(whole, this.unwanted);
    const count = reading.pupils.length;
    const drawNote = (look: string, note: Phrase, items: string[]) =>
      items.length ? html`<p class=${look}>${t(note, { lines: items.join(' · ') })}</p>` : null;
    const addButton = html`<div class="buttons">
      <button id="add-list" class="primary" @click=${() => this.addList(reading)}>
        ${t(ADDING_PUPILS.add, { count })}
      </button>
    </div>`;
    return html`<h4>${t(ADDING_PUPILS.reading)}</h4>
      ${count ? this.drawTable(reading) : null} ${this.drawColumnChoices(whole)}
      ${drawNote('soft hint', ADDING_PUPILS.headings, reading.headings)}
      ${drawNote('caution', ADDING_PUPILS.leftOut, reading.leftOut)}
      ${drawNote('caution', ADDING_PUPILS.repeated, repeatedNames(reading))}
      ${count ? addButton : null}`;
  }

  protected override render() {
    const { reading, t } = this;
    return html`<section class="panel">
      <h3>${t(ADDING_PUPILS.title)}</h3>
      ${drawTextArea({
        ...t(ADDING_PUPILS.field),
        id: 'class-list',
        rows: 5,
        isCode: true,
        value: this.pasted,
        problem: this.problem,
        change: (text) => this.paste(text),
      })}
      ${reading && this.drawReading(reading)}
      ${drawNameForm(
        {
          id: 'new-pupil',
          label: t(ADDING_PUPILS.one),
          button: t(ADDING_PUPILS.addOne),
          value: this.name,
          change: (name) => (this.name = name),
          submit: (name) => this.addOne(name),
        },
        t,
      )}
    </section>`;
  }
}

define('chalk-add-pupils', AddPupils);
