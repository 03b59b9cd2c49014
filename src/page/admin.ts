// The script of a server's /admin page. The key is held in memory only, so a reload asks again.
import { html, render } from 'lit';
import { ENGLISH } from '../engine/translator.js';
import { admin } from '../i18n/es/admin.js';
import { refusals } from '../i18n/es/classes/refusals.js';
import { door } from '../i18n/es/door.js';
import { createTranslator } from '../i18n/translator.js';
import type { AdminStatus } from '../protocol/admin.js';
import { CLASS_REFUSALS } from '../protocol/classes/wording.js';
import type { Refused } from '../protocol/messages.js';
import { messageOf } from '../protocol/wording.js';
import { saveAttachment } from '../runtime/classes/attachment.js';
import { CallRefused } from '../runtime/classes/calls.js';
import { drawLoad, drawStorage } from './admin/figures.js';
import { AdminClasses } from './admin/classes.js';
import { AdminLtiSection } from './admin/lti/section.js';
import { ADMIN_LTI } from './admin/lti/wording.js';
import { focusOn, type AdminPage } from './admin/page.js';
import { ADMIN } from './admin/wording.js';
import './browser-language.js';
import { JOIN } from '../protocol/join-wording.js';

const REFRESH_MS = 3000;

const { lang } = document.documentElement;
const translations = [door, admin, refusals];
const t = lang.startsWith('es') ? createTranslator({ tag: lang, translations }) : ENGLISH;

interface PageState {
  key: string;
  /** It is absent until the key has been accepted. */
  status?: AdminStatus;
  problem?: string;
  isCopying?: boolean;
  backupNews?: string;
}

const state: PageState = { key: '' };
const page: AdminPage = { t, call, redraw: () => change({}) };
const classes = new AdminClasses(page);
const lti = new AdminLtiSection(page);
let refreshTimer: ReturnType<typeof setTimeout> | undefined;

function change(changes: Partial<PageState>): void {
  Object.assign(state, changes);
  render(drawPage(), document.body);
}

/** Gives what `read` makes of the answer, or throws an error whose message can be shown. */
async function ask<Answer>(
  route: string,
  read: (response: Response) => Promise<Answer>,
  request?: RequestInit,
) {
  // A header can hold nothing else, so the server's key cannot either.
  if (/[^ -~]/.test(state.key)) throw new Error(t(CLASS_REFUSALS.notAdmin));
  let refusal: Refused;
  try {
    const headers = { authorization: `Bearer ${state.key}` };
    const response = await fetch(`admin/${route}`, { ...request, headers });
    if (response.ok) return await read(response);
    refusal = await response.json();
  } catch {
    throw new Error(t(JOIN.unreachable));
  }
  throw new CallRefused(refusal.refused, messageOf(refusal, t, CLASS_REFUSALS));
}

function call<Answer>(method: string, route: string, body?: object): Promise<Answer> {
  return ask(route, (response) => response.json(), { method, body: JSON.stringify(body) });
}

async function refresh(): Promise<void> {
  try {
    change({ status: await call('GET', 'status'), problem: undefined });
    // A platform registers from its own pages, so only asking again can show it.
    if (!lti.isOff) await lti.refresh();
  } catch (error) {
    change({ problem: (error as Error).message });
  }
  clearTimeout(refreshTimer);
  if (state.status) refreshTimer = setTimeout(refresh, REFRESH_MS);
}

async function open(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  change({ key: document.querySelector('input')!.value.trim(), problem: undefined });
  await refresh();
  focusOn('health');
  if (state.status) await classes.refresh();
}

async function saveBackup(response: Response): Promise<string> {
  return t(ADMIN.downloaded, { name: await saveAttachment(response) });
}

async function backUp(): Promise<void> {
  if (state.isCopying) return;
  change({ isCopying: true, backupNews: t(ADMIN.copying) });
  const backupNews = await ask('backup', saveBackup).catch((error: Error) => error.message);
  change({ isCopying: false, backupNews });
}

const drawForm = () =>
  html`<form @submit=${open}>
    <label for="key">${t(ADMIN.key)}</label>
    <input id="key" type="password" required autocomplete="off" aria-describedby="key-hint" />
    <p id="key-hint" class="soft">${t(ADMIN.keyHint)}</p>
    <button>${t(ADMIN.open)}</button>
    <p class="problem" role="alert">${state.problem}</p>
  </form>`;

const drawBackup = () =>
  html`<p>${t(ADMIN.backupNote)}</p>
    ${lti.isOn ? html`<p id="backup-key" class="caution">${t(ADMIN_LTI.backup)}</p>` : null}
    <button aria-disabled=${!!state.isCopying} @click=${backUp}>${t(ADMIN.download)}</button>
    <p role="status">${state.backupNews}</p>
    <p class="soft">${t(ADMIN.restore)}</p>`;

function drawStatus(status: AdminStatus) {
  const problem = state.problem ?? (status.isReady ? undefined : t(ADMIN.notReady));
  return html`<p id="health" class=${problem ? 'problem' : 'ready'} role="status" tabindex="-1">
      ${problem ?? t(ADMIN.ready)}
    </p>
    <div class="cards">
      ${drawLoad(status, t)} ${drawStorage(status, t)}
      <section>
        <h2>${t(ADMIN.backup)}</h2>
        ${status.canBackUp ? drawBackup() : html`<p>${t(CLASS_REFUSALS.noBackup)}</p>`}
      </section>
    </div>
    ${lti.draw()} ${classes.draw()}`;
}

function drawPage() {
  return html`<header><h1>${t(ADMIN.title)}</h1></header>
    <main>${state.status ? drawStatus(state.status) : drawForm()}</main>`;
}

// The list of teachers is too long to fetch every few seconds, as the status is.
// LTI may have been turned on while the administrator was in another window.
addEventListener('focus', () => state.status && Promise.all([classes.refresh(), lti.refresh()]));

document.title = t(ADMIN.title);
change({});
