// The screens of a pupil who has asked to be added to the class.
import { html } from 'lit';
import type { Translator } from '../engine/translator.js';
import { inHalves } from '../protocol/classes/codes.js';
import type { Card } from './card.js';
import { NEWCOMER, SIGN_IN } from './wording.js';

const drawCode = (label: string, code: string) =>
  html`<div>
    <dt>${label}</dt>
    <dd class="code" dir="ltr">
      <span aria-hidden="true">${inHalves(code)}</span>
      <span class="unseen">${[...code].join(' ')}</span>
    </dd>
  </div>`;

/** It stays until the pupil says so, however soon their teacher approves. */
export const drawNewCode = ({ classId, code }: Card, done: () => void, t: Translator) =>
  html`<section class="card sign-in">
    <h1 tabindex="-1" data-focus>${t(NEWCOMER.writeDown)}</h1>
    <dl class="new-card">
      ${drawCode(t(SIGN_IN.fields['class-id'].label), classId)}
      ${drawCode(t(SIGN_IN.fields.code.label), code)}
    </dl>
    <p>${t(NEWCOMER.keepIt)}</p>
    <button class="primary" @click=${done}>${t(NEWCOMER.written)}</button>
  </section>`;

export const drawWaiting = (t: Translator) =>
  html`<section class="empty">
    <h2 tabindex="-1" data-focus>${t(NEWCOMER.waiting)}</h2>
    <p class="soft">${t(NEWCOMER.waitingHint)}</p>
  </section>`;
