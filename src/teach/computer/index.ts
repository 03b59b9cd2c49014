// What the download adds to the top of `/teach`.
import { html } from 'lit';
import type { PageContext } from '../page-context.js';
import type { PageData } from '../page-data.js';
import { drawComputerBar } from './bar.js';
import { drawOtherClasses } from './other-classes.js';
import { COMPUTER } from './wording.js';

type Page = PageContext & { readonly data: PageData };

/** A server on the page's own computer that does not answer is not running. */
export const hasStopped = ({ computer, data }: Page) =>
  computer.isHere && data.problem?.code === 'no-server';

/** It draws nothing on any other server, or on a pupil's device. */
export function drawComputer(page: Page) {
  const { computer, data, place, t } = page;
  if (!computer.isHere || !data.isKnown) return null;
  if (hasStopped(page)) return html`<p class="caution" role="alert">${t(COMPUTER.stopped)}</p>`;
  if (!computer.status) return html`<p class="caution">${t(COMPUTER.notSignedIn)}</p>`;
  // A teacher finds the others' classes under their own. Anyone else might think theirs were lost.
  const showsOthers = !data.teacher && place.screen === 'classes';
  return html`${drawComputerBar(page, computer.status)}
  ${showsOthers ? drawOtherClasses(page) : null}`;
}
