import { html } from 'lit';
import { fill } from '../engine/phrase.js';
import { titleOf } from '../packaging/project.js';
import { icon } from '../ui/icons.js';
import { whenText } from '../i18n/formats.js';
import type { DraftListing } from './draft-store.js';
import { DRAFTS } from './wording.js';
import type { Workbench } from './workbench.js';

function drawDraft(bench: Workbench, { id, work, savedAt, questionCount: count }: DraftListing) {
  const title = titleOf(work);
  const facts = [count && fill(DRAFTS.questions, { count }), savedAt && whenText(savedAt)];
  const open = async () => {
    await bench.openDraft(id);
    await bench.focusOn('#game-title');
  };
  const remove = async () => {
    await bench.deleteDraft(id, fill(DRAFTS.deleted, { title }));
    await bench.focusOn('.undo');
  };
  return html`<li>
    <div class="about">
      <p dir="auto">${title}</p>
      <p class="soft hint">${facts.filter(Boolean).join(' · ')}</p>
    </div>
    <button aria-label="${DRAFTS.open}: ${title}" @click=${open}>${DRAFTS.open}</button>
    <button class="plain" aria-label="${DRAFTS.delete}: ${title}" @click=${remove}>
      ${icon('cross')}
    </button>
  </li>`;
}

/** What other tabs have made, which would otherwise be out of reach once they close. */
export function drawOtherDrafts(bench: Workbench) {
  const { otherDrafts } = bench;
  if (!otherDrafts.length) return null;
  return html`<details class="more drafts">
    <summary>${fill(DRAFTS.others, { count: otherDrafts.length })}</summary>
    <ul class="listing rows">
      ${otherDrafts.map((draft) => drawDraft(bench, draft))}
    </ul>
  </details>`;
}
