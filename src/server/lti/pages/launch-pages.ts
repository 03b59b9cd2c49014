// The pages between a login and its launch, where cookies do not work.
import { html } from 'hono/html';
import type { Translator } from '../../../engine/translator.js';
import type { LoginStep } from '../../../protocol/lti/launch.js';
import { LAUNCH } from '../wording.js';
import { hiddenFields, type Page } from './layout.js';

interface Form {
  action: string;
  fields: Record<string, string | undefined>;
}

const drawOpening = (t: Translator) =>
  html`<div id="opening">
    <h1>${t(LAUNCH.opening)}</h1>
    <noscript>${t(LAUNCH.needsScripts)}</noscript>
  </div>`;

/** It keeps the proof and goes on to the platform. If it cannot, it offers to log in again in a window. */
export const keepingPage = (step: LoginStep, again: Form, t: Translator): Page => ({
  title: t(LAUNCH.opening),
  step,
  content: html`${drawOpening(t)}
    <form id="in-frame" method="post" action="${again.action}" target="_blank" rel="opener" hidden>
      <h1>${t(LAUNCH.blocked)}</h1>
      <p>${t(LAUNCH.blockedWhy)}</p>
      ${hiddenFields(again.fields)}
      <button>${t(LAUNCH.newWindow)}</button>
    </form>
    <div id="moved" hidden>
      <h1 tabindex="-1">${t(LAUNCH.moved)}</h1>
      <p>${t(LAUNCH.movedHint)}</p>
    </div>
    <div id="in-window" hidden>
      <h1>${t(LAUNCH.refused)}</h1>
      <p class="reason">${t(LAUNCH.noCookies)}</p>
    </div>`,
});

/** It finds the proof, and posts the launch again with it. */
export const showingPage = (step: LoginStep, launch: Form, t: Translator): Page => ({
  title: t(LAUNCH.opening),
  step,
  content: html`${drawOpening(t)}
    <form id="launch" method="post" action="${launch.action}">
      ${hiddenFields({ ...launch.fields, proof: '' })}
    </form>`,
});

export const refusedLaunchPage = (reason: string, t: Translator): Page => ({
  title: t(LAUNCH.refused),
  content: html`<h1>${t(LAUNCH.refused)}</h1>
    <p class="reason">${reason}</p>
    <p class="soft">${t(LAUNCH.tryAgain)}</p>`,
});
