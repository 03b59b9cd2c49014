import { html } from 'hono/html';
import { translatorFor } from '../lti/language.js';
import { drawPage } from '../lti/pages/layout.js';
import { START_FAILURE } from './wording.js';

export type FailureKind = keyof typeof START_FAILURE.advice;

/** Gives a whole page, in the system's language, that says why the download did not start. */
export async function drawFailurePage(kind: FailureKind, reason: string): Promise<string> {
  const t = translatorFor(Intl.DateTimeFormat().resolvedOptions().locale);
  const title = t(START_FAILURE.title);
  const content = html`<h1>${title}</h1>
    <p>${t(START_FAILURE.advice[kind])}</p>
    <p class="soft">${t(START_FAILURE.details)}</p>
    <p class="reason" lang="en">${reason}</p>`;
  return String(await drawPage({ title, content }, undefined, t));
}
