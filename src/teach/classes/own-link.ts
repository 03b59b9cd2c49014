// A teacher's own secret link: keeping it, replacing it, and having a device forget it.
import { html } from 'lit';
import { teachersLink } from '../../protocol/classes/codes.js';
import { download } from '../../ui/browser/download.js';
import { COMPUTER } from '../computer/wording.js';
import { drawConfirmButton } from '../confirm-button.js';
import type { PageContext } from '../page-context.js';
import { drawSecretLink } from '../secret-link.js';
import { TEACH } from '../wording.js';
import { OWN_LINK } from './wording.js';

function drawWaysToKeep({ outside, token, messages, t }: PageContext, more?: unknown) {
  const link = teachersLink(outside, token);
  const save = () => {
    const text = [t(OWN_LINK.title), link, t(OWN_LINK.about)].join('\r\n\r\n');
    download(`${t(OWN_LINK.fileName)}.txt`, text, 'text/plain;charset=utf-8');
    messages.inform(t(TEACH.exported));
  };
  const buttons = html`<button @click=${save}>${t(OWN_LINK.save)}</button>${more}`;
  return drawSecretLink(link, t(OWN_LINK.title), buttons);
}

/** Whoever can start the download is never without a way back, so needs no copy. */
const needsReminder = ({ signIn, computer }: PageContext) =>
  !signIn.store.read().hasCopy && !computer.isHere;

/** It stays on every screen until the teacher says that they have a copy. */
export function drawLinkReminder(page: PageContext) {
  const { signIn, messages, focusMover, t } = page;
  if (!needsReminder(page)) return null;
  const dismiss = () => {
    signIn.noteCopy();
    messages.inform(t(OWN_LINK.whereToFind));
    void focusMover.moveTo('#place-title');
  };
  return html`<section
    id="link-reminder"
    class="caution stack"
    tabindex="-1"
    aria-label=${t(OWN_LINK.reminder)}
  >
    <p><b>${t(OWN_LINK.reminder)}</b> ${t(OWN_LINK.reminderNote)}</p>
    ${drawWaysToKeep(page, html`<button @click=${dismiss}>${t(OWN_LINK.haveCopy)}</button>`)}
  </section>`;
}

export function drawOwnLink(page: PageContext) {
  const { signIn, computer, messages, focusMover, t } = page;
  const { replaced, forgetNote } = computer.isHere ? COMPUTER.link : OWN_LINK;
  const whereKept = signIn.store.isForTabOnly ? OWN_LINK.tabOnly : OWN_LINK.remembered;
  const replace = () =>
    messages.reportErrors(async () => {
      await signIn.replaceLink(page.token);
      await page.refresh();
      messages.inform(t(replaced));
      await focusMover.moveTo('#link-reminder');
    });
  const forget = async () => {
    signIn.store.clear();
    computer.forget();
    await page.refresh();
    messages.inform(t(OWN_LINK.forgotten));
    await focusMover.moveTo('#place-title');
  };
  return html`<section class="panel own-link">
    <h3>${t(OWN_LINK.title)}</h3>
    <p>${t(OWN_LINK.about)} ${t(computer.isHere ? COMPUTER.link.notNeeded : whereKept)}</p>
    ${needsReminder(page) ? null : drawWaysToKeep(page)}
    <div class="buttons">
      ${drawConfirmButton({
        label: t(OWN_LINK.replace),
        question: t(OWN_LINK.replaceSure),
        note: t(OWN_LINK.replaceNote),
        act: replace,
      })}
      ${drawConfirmButton({
        label: t(OWN_LINK.forget),
        question: t(OWN_LINK.forgetSure),
        note: t(forgetNote),
        act: forget,
      })}
    </div>
  </section>`;
}
