import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option } from '../banks/collector.js';
import { gapsIn, unplacedIn, type Form } from '../banks/editing.js';
import { withoutList, withPrompt } from '../banks/gaps.js';
import { nameOfPicture, pathOfPicture } from '../banks/pictures.js';
import { quote } from '../engine/settings.js';
import type { Translator } from '../engine/translator.js';
import { icon } from '../ui/icons.js';
import { drawFilePicker, drawLines, drawSelect, drawText, drawTick } from './controls.js';
import { pictureIn } from './intake.js';
import { EDITOR, LEVEL_NAMES, QUESTIONS } from './wording.js';
import type { Editing, Skipped } from './work.js';
import type { Workbench } from './workbench.js';

type Change = (change: Partial<Form>) => void;

const MOST_ROWS = 12;

function drawAnswers(bench: Workbench, form: Form, gap: number, change: Change) {
  const { t } = bench;
  const { answers } = form;
  const options = answers[gap]!;
  const write = (next: Option[]) =>
    change({ answers: answers.map((each, at) => (at === gap ? next : each)) });
  const alter = (option: Option, part: Partial<Option>) =>
    write(options.map((each) => (each === option ? { ...each, ...part } : each)));
  const focusLast = () => bench.focusOn(`#answers-${gap} li:last-child > input`);
  const drawOption = (option: Option, at: number) => {
    const number = { number: at + 1 };
    const which = html`${t(EDITOR.right)}<span class="unseen">: ${t(EDITOR.answer, number)}</span>`;
    const remove = () => {
      write(options.filter((each) => each !== option));
      void focusLast();
    };
    return html`<li>
      <input
        dir="auto"
        autocomplete="off"
        aria-label=${t(EDITOR.answer, number)}
        .value=${live(option.text)}
        @input=${({ target }: Event) => alter(option, { text: (target as HTMLInputElement).value })}
      />
      ${drawTick(which, option.isRight, (isRight) => alter(option, { isRight }))}
      ${
        options.length > 1
          ? html`<button class="plain" aria-label=${t(EDITOR.remove, number)} @click=${remove}>
              ${icon('cross')}
            </button>`
          : null
      }
    </li>`;
  };
  const add = () => {
    write([...options, { text: '', isRight: false }]);
    void focusLast();
  };
  const removeList = () => {
    change(withoutList(form, gap));
    void bench.focusOn('#prompt');
  };
  const hasNoGap = gap > 0 && gap >= gapsIn(form.prompt);
  return html`<fieldset id="answers-${gap}" class="answers">
    <legend>${answers.length > 1 ? t(EDITOR.gap, { number: gap + 1 }) : t(EDITOR.answers)}</legend>
    ${hasNoGap ? html`<p class="wrong hint">${t(EDITOR.noGap)}</p>` : null}
    <ul>
      ${options.map(drawOption)}
    </ul>
    <div class="buttons">
      <button @click=${add}>${icon('plus')}${t(EDITOR.add)}</button>
      ${hasNoGap ? html`<button @click=${removeList}>${t(EDITOR.removeList)}</button>` : null}
    </div>
  </fieldset>`;
}

function drawPicture(bench: Workbench, { picture }: Form, change: Change) {
  const { t } = bench;
  const take = ([file]: File[]) =>
    bench.attempt(async () => {
      const data = await pictureIn(file!);
      bench.change({}, { pictures: { ...bench.pile.pictures, [nameOfPicture(data)]: data } });
      change({ picture: { alt: picture?.alt ?? '', src: nameOfPicture(data) } });
    });
  const remove = () => {
    change({ picture: undefined });
    void bench.focusOn('.editor [type=file]');
  };
  const shown = picture && bench.pile.pictures[picture.src];
  return html`<div class="buttons">
      ${shown && html`<img src=${shown} alt="" />`}
      ${drawFilePicker(t(picture ? EDITOR.changePicture : EDITOR.addPicture), take, 'image/*')}
      ${picture && html`<button @click=${remove}>${t(EDITOR.removePicture)}</button>`}
    </div>
    ${picture && !shown ? html`<p class="wrong hint">${t(QUESTIONS.noPicture, { picture: quote(pathOfPicture(picture.src)) })}</p>` : null}
    ${
      picture &&
      drawText({
        ...{ ...t(EDITOR.alt), id: 'alt', value: picture.alt },
        change: (alt) => change({ picture: { ...picture, alt } }),
      })
    }`;
}

/** Enough to read a long text without scrolling it. */
const rowsFor = (text: string, least: number) =>
  Math.max(least, Math.min(MOST_ROWS, text.match(/.{1,50}|^$/gm)!.length));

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

export function drawEditor(bench: Workbench, editing: Editing, close: () => void) {
  const { t } = bench;
  const { form } = editing;
  const change: Change = (part) => {
    const latest = bench.work.editing;
    if (latest) bench.edit({ ...latest, form: { ...latest.form, ...part } });
  };
  const field = (name: 'explanation' | 'topic' | 'level' | 'seconds') => ({
    ...{ ...t(EDITOR[name]), id: `question-${name}`, value: form[name] },
    change: (value: string) => change({ [name]: value }),
  });
  const cancel = () => {
    bench.edit();
    close();
  };
  const skipped = bench.pile.skipped.find(({ where }) => where === editing.mends);
  return html`<div
    class="editor"
    role="group"
    aria-label=${t(EDITOR.title)}
    aria-describedby=${skipped ? 'skip-reason' : nothing}
  >
    ${skipped && drawReason(skipped, t)}
    ${drawLines({
      ...{
        id: 'prompt',
        label: t(EDITOR.prompt),
        rows: rowsFor(form.prompt, 2),
        value: form.prompt,
      },
      hint: t(form.isHtml ? EDITOR.isHtml : EDITOR.promptHint),
      change: (prompt, caret) =>
        change(withPrompt(bench.work.editing?.form ?? form, prompt, caret)),
    })}
    ${drawDeletedGaps(form, t)}
    ${form.answers.map((_, gap) => drawAnswers(bench, form, gap, change))}
    <p class="soft hint">${t(EDITOR.answersHint)}</p>
    ${drawPicture(bench, form, change)}
    ${drawLines({ ...field('explanation'), rows: rowsFor(form.explanation, 1) })}
    <div class="fields">
      ${drawText(field('topic'))}
      ${drawSelect({ ...field('level'), options: [['', t(EDITOR.anyLevel)], ...Object.entries(t(LEVEL_NAMES))] })}
      ${drawText({ ...field('seconds'), isNumber: true })}
    </div>
    ${bench.refusal && html`<p class="caution" role="alert" tabindex="-1">${t(EDITOR.refused)} ${bench.refusal}</p>`}
    <div class="buttons">
      <button class="primary" @click=${() => bench.keepEditing() && close()}>
        ${t(EDITOR.keep)}
      </button>
      <button @click=${cancel}>${t(EDITOR.cancel)}</button>
    </div>
  </div>`;
}
