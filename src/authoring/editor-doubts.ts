import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { FormReading } from '../banks/read-form.js';
import { formulasIn, loadTexCheck } from '../banks/tex-check.js';
import { define } from '../ui/define.js';
import { LightDomElement } from '../ui/light-dom-element.js';

/** Warns of what is doubtful in the open question, as it is typed. None of it stops a save. */
class EditorDoubts extends LightDomElement {
  static override styles = css`
    chalk-editor-doubts {
      display: contents;
    }
    .editor-doubts {
      display: grid;
      gap: 0.4em;
    }
    .editor-doubts.none {
      position: absolute;
    }
  `;

  @property({ attribute: false }) reading!: FormReading;

  @state() private faultIn?: Awaited<ReturnType<typeof loadTexCheck>>;

  private async loadCheck(): Promise<void> {
    // Without the typesetter the question can still be saved, and the next key tries again.
    this.faultIn = await loadTexCheck().catch(() => undefined);
  }

  protected override render() {
    const { question, warnings } = this.reading;
    const formulas = question ? formulasIn(question) : [];
    if (formulas.length && !this.faultIn) void this.loadCheck();
    const fault = this.faultIn?.(formulas);
    const all = fault ? [...warnings, this.t(fault)] : warnings;
    return html`<div class="editor-doubts ${all.length ? '' : 'none'}" role="status">
      ${all.map((warning) => html`<p class="caution">${warning}</p>`)}
    </div>`;
  }
}

define('chalk-editor-doubts', EditorDoubts);
