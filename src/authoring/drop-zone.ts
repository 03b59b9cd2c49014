import { html } from 'lit';
import { icon } from '../ui/icons.js';
import { drawFilePicker, drawTextArea } from './controls.js';
import { QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

type Context = Pick<Workbench, 't' | 'draft' | 'importer' | 'focus'>;

/** Draws the three ways in for a teacher's questions: a file, the paste box, and writing one. */
export function drawDropZone({ t, draft, importer, focus }: Context, writeQuestion: () => void) {
  const { pasted } = draft.design;
  const read = async () => {
    importer.importPasted();
    const result = await importer.pending;
    // The button goes with the text. A table that is not recognised takes the focus itself.
    if (!result?.unknownTables.size && focus.isLostOrWithin('.drop')) await focus.moveTo('#pasted');
  };
  return html`<div class="drop">
    <p>${t(QUESTIONS.drop)}</p>
    <p class="soft hint">${t(QUESTIONS.formats)}</p>
    <div class="buttons">
      ${drawFilePicker(t(QUESTIONS.choose), (files) => importer.importFiles(files))}
      <button id="add-question" @click=${writeQuestion}>${icon('plus')}${t(QUESTIONS.add)}</button>
    </div>
    ${drawTextArea({
      ...t(QUESTIONS.paste),
      id: 'pasted',
      rows: 3,
      value: pasted,
      change: (text) => draft.change({ pasted: text }),
    })}
    ${pasted.trim() && html`<button @click=${read}>${t(QUESTIONS.read)}</button>`}
  </div>`;
}
