// The form in which a teacher writes one question, or mends one that was skipped.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option } from '../banks/collector.js';
import { gapsIn, listsOf, unplacedIn, type Form, type ListMarking } from '../banks/editing.js';
import { withoutList, withPrompt } from '../banks/gaps.js';
import { nameOfPicture, pathOfPicture } from '../banks/pictures.js';
import { isTyped, readForm, type FormReading } from '../banks/read-form.js';
import { quote } from '../engine/settings.js';
import type { Translator } from '../engine/translator.js';
import { icon } from '../ui/icons.js';
import {
  drawCheckbox,
  drawFilePicker,
  drawSelect,
  drawTextArea,
  drawTextField,
} from './controls.js';
import { readPicture } from './draft-pictures.js';
import type { Editing, Skipped } from './draft.js';
import './editor-doubts.js';
import './editor-marking.js';
import { MARKING_FIELDS } from './editor-wording.js';
import { EDITOR, LEVEL_NAMES, QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

export type EditorContext = Pick<Workbench, 't' | 'draft' | 'editor' | 'focus' | 'messages'>;

type Change = (change: Partial<Form>) => void;

const MOST_ROWS = 12;
/** Matches about as much text as fits one row of a text area. */
const ROW_OF_TEXT = /.{1,50}|^$/gm;

const markingsWith = ({ answers, markings }: Form, gap: number, marking: ListMarking) =>
  answers.map((_, at) => (at === gap ? marking : (markings?.[at] ?? {})));

function drawMarking(form: Form, gap: number, change: Change, { question }: FormReading) {
  const key = question && listsOf(question.key)[gap];
  return html`<chalk-marking
    .question=${key && { ...question, key }}
    .isTyped=${isTyped(form.answers[gap]!)}
    .marking=${form.markings?.[gap] ?? {}}
    .list=${gap}
    .change=${(marking: ListMarking) => change({ markings: markingsWith(form, gap, marking) })}
  ></chalk-marking>`;
}

/** Draws the answers for one gap. A question with no gaps has one list, at 0. */
function drawAnswers(
  { t, focus }: EditorContext,
  form: Form,
  gap: number,
  change: Change,
  reading: FormReading,
) {
  const { answers } = form;
  const options = answers[gap]!;
  const marking = form.markings?.[gap];
  // The kind is read afresh from answers that have been edited.
  const setOptions = (next: Option[]) =>
    change({
      answers: answers.map((each, at) => (at === gap ? next : each)),
      ...(marking && { markings: markingsWith(form, gap, { ...marking, kind: undefined }) }),
    });
  const changeOption = (option: Option, part: Partial<Option>) =>
    setOptions(options.map((each) => (each === option ? { ...each, ...part } : each)));
  const focusLast = () => focus.moveTo(`#answers-${gap} li:last-child > input`);
  const drawFeedback = (option: Option, at: number) =>
    option.feedback === undefined || option.isRight
      ? null
      : drawTextField({
          id: `feedback-${gap}-${at}`,
          label: t(MARKING_FIELDS.feedback, { number: at + 1 }),
          value: option.feedback,
          change: (feedback) => changeOption(option, { feedback }),
        });
  const drawOption = (option: Option, at: number) => {
    const number = { number: at + 1 };
    const rightLabel = html`${t(EDITOR.right)}<span class="unseen"
        >: ${t(EDITOR.answer, number)}</span
      >`;
    const remove = () => {
      setOptions(options.filter((each) => each !== option));
      void focusLast();
    };
    return html`<li>
      <input
        dir="auto"
        autocomplete="off"
        aria-label=${t(EDITOR.answer, number)}
        .value=${live(option.text)}
        @input=${({ target }: Event) => changeOption(option, { text: (target as HTMLInputElement).value })}
      />
      ${drawCheckbox(rightLabel, option.isRight, (isRight) => changeOption(option, { isRight }))}
      ${
        options.length > 1
          ? html`<button class="plain" aria-label=${t(EDITOR.remove, number)} @click=${remove}>
              ${icon('cross')}
            </button>`
          : null
      }
      ${drawFeedback(option, at)}
    </li>`;
  };
  const add = () => {
    setOptions([...options, { text: '', isRight: false }]);
    void focusLast();
  };
  const removeList = () => {
    change(withoutList(form, gap));
    void focus.moveTo('#prompt');
  };
  const hasNoGap = gap > 0 && gap >= gapsIn(form.prompt);
  return html`<fieldset id="answers-${gap}" class="answers">
    <legend>${answers.length > 1 ? t(EDITOR.gap, { number: gap + 1 }) : t(EDITOR.answers)}</legend>
    ${gap ? null : html`<p class="soft hint">${t(EDITOR.answersHint)}</p>`}
    ${hasNoGap ? html`<p class="wrong hint">${t(EDITOR.noGap)}</p>` : null}
    <ul>
      ${options.map(drawOption)}
    </ul>
    <div class="buttons">
      <button @click=${add}>${icon('plus')}${t(EDITOR.add)}</button>
      ${hasNoGap ? html`<button @click=${removeList}>${t(EDITOR.removeList)}</button>` : null}
    </div>
    ${drawMarking(form, gap, change, reading)}
  </fieldset>`;
}

function drawPicture(context: EditorContext, { picture }: Form, change: Change) {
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

/** Gives enough rows to read a long text without scrolling it. */
const rowsFor = (text: string, least: number) =>
  Math.max(least, Math.min(MOST_ROWS, text.match(ROW_OF_TEXT)!.length));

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

export function drawEditor(context: EditorContext, editing: Editing, onClose: () => void) {
  const { t, draft, editor } = context;
  const { form } = editing;
  const change: Change = (part) => {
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
  // The answers can be tried before the question has been written.
  const reading = readForm({ ...form, prompt: form.prompt.trim() || '?' }, t, {
    question,
    skipped,
  });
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
      hint: t(form.isHtml ? EDITOR.isHtml : EDITOR.promptHint),
      change: (prompt, caret) =>
        change(withPrompt(draft.design.editing?.form ?? form, prompt, caret)),
    })}
    ${drawDeletedGaps(form, t)}
    ${form.answers.map((_, gap) => drawAnswers(context, form, gap, change, reading))}
    <chalk-editor-doubts .reading=${doubts}></chalk-editor-doubts>
    ${drawPicture(context, form, change)}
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
