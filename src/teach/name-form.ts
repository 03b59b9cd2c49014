import { html } from 'lit';
import { drawTextField, type Field } from '../authoring/controls.js';
import type { Translator } from '../engine/translator.js';
import { CLASS_LIMITS } from '../protocol/classes/records.js';
import { TEACH } from './wording.js';

export const tidyName = (name: string) => name.replace(/\s+/g, ' ').trim();

/** Says why a class or a pupil cannot have this name, if they cannot. */
export function problemWithName(name: string, t: Translator): string | undefined {
  const { length } = tidyName(name);
  if (length > CLASS_LIMITS.name) return t(TEACH.longName, { max: CLASS_LIMITS.name });
  return length ? undefined : t(TEACH.noName);
}

interface NameForm extends Pick<Field, 'id' | 'label' | 'value' | 'change'> {
  button: string;
  submit(name: string): unknown;
}

/** Draws a field for a name with its button, and submits only a name that the server would take. */
export function drawNameForm({ button, submit, ...field }: NameForm, t: Translator) {
  const problem = problemWithName(field.value, t);
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    if (problem) (event.target as Element).querySelector('input')!.focus();
    else submit(tidyName(field.value));
  };
  return html`<form class="field-and-button" @submit=${onSubmit}>
    ${drawTextField({ ...field, problem: field.value ? problem : undefined })}
    <button>${button}</button>
  </form>`;
}
