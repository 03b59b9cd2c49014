// The fields for a platform's values. What is typed is kept only in them, and no drawing changes it.
import { html } from 'lit';
import type { Translator } from '../../../engine/translator.js';
import type { PlatformValues } from '../../../protocol/lti/admin.js';
import { ADMIN_LTI } from './wording.js';

type FieldName = keyof PlatformValues;

/** These say which platform is meant, so the server takes other values for another platform. */
export const IDENTITY: FieldName[] = ['issuer', 'clientId', 'deploymentId'];

const ADDRESSES: FieldName[] = ['authUrl', 'tokenUrl', 'keysUrl'];
const OPTIONAL: FieldName[] = ['deploymentId', 'audience', 'hosts'];
const FIELD_NAMES: FieldName[] = ['name', ...IDENTITY, ...ADDRESSES, 'audience', 'hosts'];

export const fieldIn = (form: HTMLFormElement, name: FieldName) =>
  form.elements.namedItem(name) as HTMLInputElement;

export function fillIn(form: HTMLFormElement, values: Partial<PlatformValues>): void {
  for (const name of FIELD_NAMES) {
    const value = values[name];
    if (value !== undefined) fieldIn(form, name).value = [value].flat().join('\n');
  }
}

export function valuesIn(form: HTMLFormElement): PlatformValues {
  const read = (name: FieldName) => fieldIn(form, name).value.trim();
  return {
    name: read('name'),
    issuer: read('issuer'),
    clientId: read('clientId'),
    deploymentId: read('deploymentId'),
    authUrl: read('authUrl'),
    tokenUrl: read('tokenUrl'),
    keysUrl: read('keysUrl'),
    audience: read('audience') || undefined,
    hosts: read('hosts').match(/[^\s,]+/g) ?? [],
  };
}

export const onSubmit = (act: (form: HTMLFormElement) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  act(event.target as HTMLFormElement);
};

function drawField(formId: string, name: FieldName, isFixed: boolean, t: Translator) {
  const id = `${formId}-${name}`;
  const { label, hint } = t(ADMIN_LTI.fields[name]);
  const control =
    name === 'hosts'
      ? html`<textarea id=${id} name=${name} rows="2" aria-describedby="${id}-hint"></textarea>`
      : html`<input
          id=${id}
          name=${name}
          type=${ADDRESSES.includes(name) ? 'url' : 'text'}
          autocomplete="off"
          aria-describedby="${id}-hint"
          ?required=${!OPTIONAL.includes(name)}
          ?readonly=${isFixed}
        />`;
  return html`<div>
    <label for=${id}>${label}</label>
    ${control}
    <p id="${id}-hint" class="soft">${isFixed ? t(ADMIN_LTI.form.fixed) : hint}</p>
  </div>`;
}

/** The `fixed` fields can be read but not changed. */
export const drawFields = (formId: string, fixed: FieldName[], t: Translator) =>
  html`<div class="fields" spellcheck="false" autocapitalize="none">
    ${FIELD_NAMES.map((name) => drawField(formId, name, fixed.includes(name), t))}
  </div>`;
