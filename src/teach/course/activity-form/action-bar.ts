// The foot of the activity's form, which stays in sight with its messages above it.
import { html, nothing } from 'lit';
import type { FocusMover } from '../../../authoring/focus-mover.js';
import { drawMessageBar } from '../../../authoring/message-bar.js';
import type { Messages } from '../../../authoring/messages.js';
import type { Translator } from '../../../engine/translator.js';
import { onFirstClick } from '../../../ui/first-click.js';
import { HOMEWORK_FORM } from '../../homework/wording.js';
import { describeOutline } from '../../library/saved-game.js';
import { LIBRARY_EDITOR } from '../../library/wording.js';
import { drawConfirmButton } from '../../confirm-button.js';
import { TEACH } from '../../wording.js';
import type { Reading } from './planner.js';
import type { Sender } from './sender.js';
import { ACTIVITY_FORM } from './wording.js';

interface BarContext extends Pick<Reading, 'saved' | 'picked'> {
  t: Translator;
  messages: Messages;
  focus: FocusMover;
  sender: Pick<Sender, 'isBusy' | 'isLeaving' | 'cancel'>;
  isPicking: boolean;
  hasChanges: boolean;
  /** The teacher has been asked whether another game is to replace the activity's own questions. */
  isAsking: boolean;
  submit(): void;
  discard(): unknown;
}

function drawState({ t, sender, saved, picked, hasChanges }: BarContext) {
  if (sender.isLeaving) return t(ACTIVITY_FORM.returning);
  if (!picked && saved) return hasChanges ? t(ACTIVITY_FORM.unsaved) : null;
  if (!picked) return t(ACTIVITY_FORM.pickFirst);
  const [game] = describeOutline(picked, undefined, t);
  return html`<b><bdi>${picked.title}</bdi></b> <small class="soft">${game}</small>`;
}

function drawWayOut({ t, sender, saved, isPicking, hasChanges, discard }: BarContext) {
  if (isPicking)
    return html`<button aria-disabled=${sender.isBusy || nothing} @click=${() => sender.cancel()}>
      ${t(TEACH.cancel)}
    </button>`;
  if (!saved || !hasChanges) return null;
  const question = t(LIBRARY_EDITOR.discardSure);
  return drawConfirmButton({ label: t(LIBRARY_EDITOR.discard), question, act: discard });
}

function labelOf({ saved, isPicking, isAsking }: BarContext) {
  if (isPicking) return ACTIVITY_FORM.add;
  if (isAsking) return ACTIVITY_FORM.replace;
  return saved ? HOMEWORK_FORM.save : ACTIVITY_FORM.use;
}

export function drawActionBar(context: BarContext) {
  const { t, sender, submit } = context;
  // The second half of a double click must not answer a question that the first has raised.
  const onClick = onFirstClick(submit);
  return html`<div class="action-bar">
    ${drawMessageBar(context)}
    <div class="actions">
      <p class="state">${drawState(context)}</p>
      <div class="buttons">
        <button
          id="send-activity"
          class="primary"
          aria-disabled=${sender.isBusy || nothing}
          @click=${onClick}
        >
          ${t(labelOf(context))}
        </button>
        ${drawWayOut(context)}
      </div>
    </div>
  </div>`;
}
