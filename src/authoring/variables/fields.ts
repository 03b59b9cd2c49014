// The fields that make a question a template: its variables, and its diagram.
import { html } from 'lit';
import { usesVariables, type Form } from '../../banks/editing.js';
import type { Diagram } from '../../engine/questions/question.js';
import { quote } from '../../engine/settings.js';
import { drawTextArea, rowsFor } from '../controls.js';
import type { OpenForm } from '../open-form.js';
import type { Preview } from './preview.js';
import { drawDiagramReference, drawVariablesReference } from './references.js';
import { exampleFor, namesWanted } from './starting.js';
import { DIAGRAM, VARIABLES } from './wording.js';

const EXAMPLE_SHAPES = [
  'point A 0 0; point B 4 0; point C 0 3',
  'shape A B C; right-angle B A C',
  'label A B "4 cm"; label A C "3 cm"',
].join('\n');

const faultIn = (field: 'variables' | 'diagram', preview?: Preview) =>
  preview?.fault?.field === field ? preview.fault.reason : undefined;

function startFromExample({ t, form, change, focus }: OpenForm): void {
  change(exampleFor(form, t));
  void focus.moveTo('#variables');
}

/** Leads a teacher who has typed `[[a]]` to the variables. */
export function drawWantedNames(open: OpenForm) {
  const { t, form } = open;
  const names = quote(namesWanted(form).join(', '));
  return html`<div class="wanted-names ${names ? 'caution warnings' : 'unseen'}">
    <div class="hint" role="status">${names ? t(VARIABLES.wanted) : null}</div>
    ${names ? html`<button @click=${() => startFromExample(open)}>${t(VARIABLES.define, { names })}</button>` : null}
  </div>`;
}

function hintFor(form: Form) {
  if (!form.variables?.trim()) return VARIABLES.invitation;
  return usesVariables(form) ? VARIABLES.hint : VARIABLES.unused;
}

export function drawVariables(open: OpenForm) {
  const { t, form, change, preview } = open;
  const { variables = '' } = form;
  const example = html`<div class="buttons quiet">
    <button @click=${() => startFromExample(open)}>${t(VARIABLES.example)}</button>
  </div>`;
  return html`<div class="variables">
    ${drawTextArea({
      id: 'variables',
      label: t(VARIABLES.label),
      placeholder: t(VARIABLES.placeholder),
      hint: t(hintFor(form)),
      problem: faultIn('variables', preview),
      isCode: true,
      rows: rowsFor(variables, 1, true),
      value: variables,
      change: (variables) => change({ variables }),
    })}
    ${variables.trim() ? null : example} ${drawVariablesReference(t)}
  </div>`;
}

export function drawAddDiagram({ t, form, change, focus }: OpenForm) {
  if (form.diagram) return null;
  const add = () => {
    change({
      diagram: form.removedDiagram ?? { shapes: EXAMPLE_SHAPES, alt: t(DIAGRAM.exampleAlt) },
    });
    void focus.moveTo('#diagram');
  };
  return html`<button id="add-diagram" @click=${add}>${t(DIAGRAM.add)}</button>`;
}

export function drawDiagramFields({ t, form, change, focus, preview }: OpenForm) {
  const { diagram } = form;
  if (!diagram) return null;
  const changePart = (part: Partial<Diagram>) => change({ diagram: { ...diagram, ...part } });
  const remove = () => {
    change({ diagram: undefined, removedDiagram: diagram });
    void focus.moveTo('#add-diagram');
  };
  return html`<div>
      ${drawTextArea({
        ...t(DIAGRAM.shapes),
        id: 'diagram',
        problem: faultIn('diagram', preview),
        isCode: true,
        rows: rowsFor(diagram.shapes, 2, true),
        value: diagram.shapes,
        change: (shapes) => changePart({ shapes }),
      })}
      ${drawDiagramReference(t)}
    </div>
    ${drawTextArea({
      ...t(DIAGRAM.alt),
      id: 'diagram-alt',
      rows: rowsFor(diagram.alt, 1),
      value: diagram.alt,
      change: (alt) => changePart({ alt }),
    })}
    <div class="buttons"><button @click=${remove}>${t(DIAGRAM.remove)}</button></div>`;
}
