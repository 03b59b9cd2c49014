import { html } from 'hono/html';
import type { Translator } from '../../../engine/translator.js';
import type { Proposal } from '../platform/registration.js';
import { REGISTRATION } from '../wording.js';
import { hiddenFields, type Page } from './layout.js';

export const proposalPage = (
  { issuer, hosts, digest }: Proposal,
  token: string,
  t: Translator,
): Page => ({
  title: t(REGISTRATION.title),
  content: html`<h1>${t(REGISTRATION.title)}</h1>
    <p>${t(REGISTRATION.issuer, { issuer })} ${t(REGISTRATION.hosts)}</p>
    <ul dir="ltr">
      ${hosts.map((host) => html`<li>${host}</li>`)}
    </ul>
    <p class="soft">${t(REGISTRATION.shares)}</p>
    <form method="post">
      ${hiddenFields({ digest, token })}
      <button>${t(REGISTRATION.confirm)}</button>
    </form>
    <script>
      // The answer to a second press would be that the address has been used.
      document.forms[0].onsubmit = () => void (document.querySelector('button').disabled = true);
    </script>`,
});

/** The message is how a platform learns that it can close this page. */
export const registeredPage = (t: Translator): Page => ({
  title: t(REGISTRATION.done),
  content: html`<h1>${t(REGISTRATION.done)}</h1>
    <p>${t(REGISTRATION.next)}</p>
    <script>
      (window.opener || window.parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*');
    </script>`,
});

export const refusedRegistrationPage = (reason: string, t: Translator): Page => ({
  title: t(REGISTRATION.refused),
  content: html`<h1>${t(REGISTRATION.refused)}</h1>
    <p class="reason">${reason}</p>`,
});
