import { html } from 'lit';
import { whenText } from '../i18n/formats.js';
import { titleOf } from '../packaging/project.js';
import { icon } from '../ui/icons.js';
import type { DraftListing } from './draft-listing.js';
import { DRAFTS } from './wording.js';
import type { Workbench } from './workbench.js';

export type OtherDraftsContext = Pick<Workbench, 't' | 'draft' | 'focus' | 'switchDraft'>;

function drawDraft(context: OtherDraftsContext, listing: DraftListing) {
  const { t, draft, focus } = context;
  const { id, design, savedAt, questionCount: count } = listing;
  const title = titleOf(design, t);
  const facts = [count && t(DRAFTS.questions, { count }), savedAt && whenText(savedAt, t)];
  const open = async () => {
    await context.switchDraft(id);
    await focus.moveTo('#game-title');
  };
  const remove = async () => {
    await draft.deleteOther(listing);
    await focus.moveTo('.undo');
  };
  return html`<li>
    <div class="about">
      <p dir="auto">${title}</p>
      <p class="soft hint">${facts.filter(Boolean).join(' · ')}</p>
    </div>
    <button aria-label="${t(DRAFTS.open)}: ${title}" @click=${open}>${t(DRAFTS.open)}</button>
    <button class="plain" aria-label="${t(DRAFTS.delete)}: ${title}" @click=${remove}>
      ${icon('cross')}
    </button>
  </li>`;
}

/**
 * Lists the drafts that other tabs have made, which would otherwise be out of reach once they
 * close.
 */
export function drawOtherDrafts(context: OtherDraftsContext) {
  const { t } = context;
  const { others } = context.draft;
  if (!others.length) return null;
  return html`<details class="more drafts">
    <summary>${t(DRAFTS.others, { count: others.length })}</summary>
    <ul class="listing rows">
      ${others.map((listing) => drawDraft(context, listing))}
    </ul>
  </details>`;
}
