import { html } from 'lit';
import { drawConfirmButton } from '../confirm-button.js';
import type { LinkChoice, OpenedLink } from '../opened-link.js';
import type { PageContext } from '../page-context.js';
import type { Teacher } from '../sign-in.js';
import { OWN_LINK } from './wording.js';

/** Asks what to do with one teacher's link, in a browser that remembers another's. */
export function drawLinkClash(page: PageContext, openedLink: OpenedLink) {
  const words = page.t(OWN_LINK.clash);
  const { opened, remembered } = openedLink.clash!;
  const choose = (choice: LinkChoice) => async () => {
    openedLink.choose(choice);
    await page.refresh();
    await page.focusMover.moveTo('#place-title');
  };
  // A teacher has no name here, and is known by their classes.
  const drawClasses = ({ desk: { classes } }: Teacher) =>
    html`<ul class="class-names">
      ${classes.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}
      ${classes.length ? null : html`<li class="soft">${words.noClasses}</li>`}
    </ul>`;
  return html`<div class="link-clash stack">
    <p>${words.about}</p>
    <div class="panels">
      <section class="panel">
        <h3>${words.opened}</h3>
        ${drawClasses(opened)}
        <div class="buttons">
          <button class="primary" @click=${choose('tab')}>${words.forTab}</button>
          ${drawConfirmButton({
            label: words.forBrowser,
            question: words.forBrowserSure,
            note: words.forBrowserNote,
            act: choose('browser'),
          })}
        </div>
      </section>
      <section class="panel">
        <h3>${words.remembered}</h3>
        ${drawClasses(remembered)}
        <button @click=${choose('neither')}>${words.neither}</button>
      </section>
    </div>
  </div>`;
}
