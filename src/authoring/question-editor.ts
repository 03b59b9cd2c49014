// The form in which a teacher writes one question, or mends one that was skipped.
import { html, nothing } from 'lit';
import { isDealtForm, isTemplateForm, unplacedIn, type Form } from '../banks/editing.js';
import { withPrompt } from '../banks/gaps.js';
import { nameOfPicture, pathOfPicture } from '../banks/pictures.js';
import type { Original } from '../banks/read-answers.js';
import { readForm, type FormReading } from '../banks/read-form.js';
import { quote } from '../engine/settings.js';
import type { Translator } from '../engine/translator.js';
import { drawFilePicker, drawSelect, drawTextArea, drawTextField, rowsFor } from './controls.js';
import { readPicture } from './draft-pictures.js';
import type { Editing, Skipped } from './draft.js';
import { drawAnswers } from './editor-answers.js';
import './editor-doubts.js';
import type { OpenForm } from './open-form.js';
import {
  drawAddDiagram,
  drawDiagramFields,
  drawVariables,
  drawWantedNames,
} from './variables/fields.js';
import './variables/sample-list.js';
import { VARIABLES } from './variables/wording.js';
import { EDITOR, LEVEL_NAMES, QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

export type EditorContext = Pick<Workbench, 't' | 'draft' | 'editor' | 'focus' | 'messages'>;

function drawPicture(context: EditorContext, open: OpenForm) {
  const { change } = open;
  const { picture } = open.form;
  const { t, draft, focus, messages } = context;
  const attach = ([file]: File[]) =>
    messages.reportErrors(async () => {
      const data = await readPicture(file!);
      draft.change(
        {},
        { pictures: { ...draft.questionSet.pictures, [nameOfPicture(data)]: data } },
      );
      change({ picture: { alt: picture?.alt ?? '', src: nameOfPicture(data) } });
    });
  const remove = () => {
    change({ picture: undefined });
    void focus.moveTo('.editor [type=file]');
  };
  const shown = picture && draft.questionSet.pictures[picture.src];
  return html`<div class="buttons">
      ${shown && html`<img src=${shown} alt="" />`}
      ${drawFilePicker(t(picture ? EDITOR.changePicture : EDITOR.addPicture), attach, 'image/*')}
      ${picture && html`<button @click=${remove}>${t(EDITOR.removePicture)}</button>`}
      ${drawAddDiagram(open)}
    </div>
    ${picture && !shown ? html`<p class="wrong hint">${t(QUESTIONS.noPicture, { picture: quote(pathOfPicture(picture.src)) })}</p>` : null}
    ${
      picture &&
      drawTextField({
        ...t(EDITOR.alt),
        id: 'alt',
        value: picture.alt,
        change: (alt) => change({ picture: { ...picture, alt } }),
      })
    }`;
}

/** Why the question was skipped stays in view while it is put right. */
function drawReason(skipped: Skipped, t: Translator) {
  const texts = unplacedIn(skipped).join(' · ');
  return html`<div id="skip-reason" class="reason">
    <p><b>${skipped.where}:</b> ${skipped.reason}</p>
    ${texts && html`<p class="hint">${t(EDITOR.unplaced, { texts })}</p>`}
  </div>`;
}

function drawDeletedGaps({ deleted = [] }: Form, t: Translator) {
  const texts = deleted.flatMap(({ options }) => options.flatMap(({ text }) => text.trim() || []));
  return html`<p class="soft hint deleted-gaps" role="status">
    ${texts.length ? t(EDITOR.deletedGaps, { texts: texts.join(', ') }) : null}
  </p>`;
}

/** Reads a plain form at once. A template is slower, so its first sample from a moment ago stands for it. */
function readAsTyped({ t, editor }: EditorContext, form: Form, original: Original): FormReading {
  const { previewer } = editor;
  if (isTemplateForm(form)) previewer.follow(form, original);
  else previewer.clear();
  const { samples = [], warnings = [] } = previewer.preview ?? {};
  if (isDealtForm(form)) return { question: samples[0], warnings };
  // The answers can be tried before the question has been written, or its variables used.
  return readForm({ ...form, prompt: form.prompt.trim() || '?', variables: '' }, t, original);
}

function promptHintFor(form: Form) {
  if (form.isHtml) return EDITOR.isHtml;
  return isDealtForm(form) ? VARIABLES.promptHint : EDITOR.promptHint;
}

function drawSamples({ editor: { previewer } }: EditorContext, form: Form) {
  if (!isDealtForm(form)) return null;
  return html`<chalk-sample-list
    .preview=${previewer.preview}
    .dealOthers=${() => previewer.dealOthers()}
  ></chalk-sample-list>`;
}

export function drawEditor(context: EditorContext, editing: Editing, onClose: () => void) {
  const { t, draft, editor, focus } = context;
  const { form } = editing;
  const change: OpenForm['change'] = (part) => {
    const latest = draft.design.editing;
    if (latest) editor.edit({ ...latest, form: { ...latest.form, ...part } });
  };
  const field = (name: 'explanation' | 'topic' | 'level' | 'seconds') => ({
    ...t(EDITOR[name]),
    id: `question-${name}`,
    value: form[name],
    change: (value: string) => change({ [name]: value }),
  });
  const cancel = () => {
    editor.close();
    onClose();
  };
  const save = () => {
    if (editor.save()) onClose();
  };
  const skipped = draft.questionSet.skipped.find(({ where }) => where === editing.mends);
  const question = draft.questionSet.questions.find(({ id }) => id === editing.id);
  const reading = readAsTyped(context, form, { question, skipped });
  const open: OpenForm = { t, focus, form, change, preview: editor.previewer.preview };
  const isKindRefused = reading.problem && form.markings?.some(({ kind }) => kind);
  const doubts = isKindRefused && !editor.problem ? { warnings: [reading.problem] } : reading;
  return html`<div
    class="editor"
    role="group"
    aria-label=${t(EDITOR.title)}
    aria-describedby=${skipped ? 'skip-reason' : nothing}
  >
    ${skipped && drawReason(skipped, t)}
    ${drawTextArea({
      id: 'prompt',
      label: t(EDITOR.prompt),
      rows: rowsFor(form.prompt, 2),
      value: form.prompt,
      hint: t(promptHintFor(form)),
      change: (prompt, caret) =>
        change(withPrompt(draft.design.editing?.form ?? form, prompt, caret)),
    })}
    ${drawDeletedGaps(form, t)} ${drawWantedNames(open)}
    ${form.answers.map((_, gap) => drawAnswers(open, gap, reading.question))} ${drawVariables(open)}
    ${drawDiagramFields(open)}
    <chalk-editor-doubts .reading=${doubts}></chalk-editor-doubts>
    ${drawSamples(context, form)} ${drawPicture(context, open)}
    ${drawTextArea({ ...field('explanation'), rows: rowsFor(form.explanation, 1) })}
    <div class="fields">
      ${drawTextField(field('topic'))}
      ${drawSelect({ ...field('level'), options: [['', t(EDITOR.anyLevel)], ...Object.entries(t(LEVEL_NAMES))] })}
      ${drawTextField({ ...field('seconds'), isNumber: true })}
    </div>
    ${editor.problem && html`<p class="caution" role="alert" tabindex="-1">${t(EDITOR.refused)} ${editor.problem}</p>`}
    <div class="buttons">
      <button class="primary" @click=${save}>${t(EDITOR.keep)}</button>
      <button @click=${cancel}>${t(EDITOR.cancel)}</button>
    </div>
  </div>`;
}
