import { html } from 'lit';
import { whenText } from '../i18n/formats.js';
import { titleOf } from '../packaging/project.js';
import { icon } from '../ui/icons.js';
import type { DraftListing } from './draft-store.js';
import { DRAFTS } from './wording.js';
import type { Workbench } from './workbench.js';

function drawDraft(bench: Workbench, { id, work, savedAt, questionCount: count }: DraftListing) {
  const { t } = bench;
  const title = titleOf(work, t);
  const facts = [count && t(DRAFTS.questions, { count }), savedAt && whenText(savedAt, t)];
  const open = async () => {
    await bench.openDraft(id);
    await bench.focusOn('#game-title');
  };
  const remove = async () => {
    await bench.deleteDraft(id, t(DRAFTS.deleted, { title }));
    await bench.focusOn('.undo');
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

/** What other tabs have made, which would otherwise be out of reach once they close. */
export function drawOtherDrafts(bench: Workbench) {
  const { t, otherDrafts } = bench;
  if (!otherDrafts.length) return null;
  return html`<details class="more drafts">
    <summary>${t(DRAFTS.others, { count: otherDrafts.length })}</summary>
    <ul class="listing rows">
      ${otherDrafts.map((draft) => drawDraft(bench, draft))}
    </ul>
  </details>`;
}
