// A correction is tried first. The teacher sees what it would change, and only then is it made.
import { html } from 'lit';
import type { Prose } from '../../engine/questions/prose.js';
import type { Correction, CorrectionEffect } from '../../protocol/classes/corrections.js';
import { hasOwnNumbers } from '../../protocol/dealings.js';
import { onFirstClick } from '../../ui/first-click.js';
import { readable } from '../../ui/question/readable.js';
import { Running } from '../running.js';
import { TEACH } from '../wording.js';
import { describeMarks, drawScoreChanges } from './effect.js';
import { MARKS_CHANGED, type ReadingScreen } from './reading-screen.js';
import { CORRECTING } from './wording.js';

interface Request {
  /** The `data-place` of the button that asked. The trial is drawn by it, and the focus returns to it. */
  place: string;
  correction: Correction;
  /** It is called once the correction is made, and gives the selector of what then takes the focus. */
  onMade?(): string;
}

interface AcceptButton {
  place: string;
  questionId: string;
  said: Prose;
  isAccepted: boolean;
}

const buttonAt = (place: string) => `[data-place="${CSS.escape(place)}"]`;

export class Correcting {
  private readonly running: Running;
  /** The last request. A trial that comes back for any other is dropped. */
  private request?: Request;
  private effect?: CorrectionEffect;

  constructor(private readonly host: ReadingScreen<unknown>) {
    this.running = new Running(host);
  }

  /** Asks the server what a correction would do, and shows that. */
  async propose(request: Request): Promise<void> {
    const { host } = this;
    if (this.running.isBusy) return;
    this.drop();
    this.request = request;
    host.context.messages.clear();
    await host.context.messages.reportErrors(async () => {
      const effect = await this.send(request.correction, true);
      if (this.request !== request) return;
      this.effect = effect;
      await this.redraw();
      // The focus goes to the words and not to a button, so a second press of a key does nothing.
      host.focusOn('.trial');
    });
  }

  drop(): void {
    this.request = undefined;
    this.effect = undefined;
    this.host.requestUpdate();
  }

  drawAcceptButton({ place, questionId, said, isAccepted }: AcceptButton) {
    const { t } = this.host;
    const type = isAccepted ? 'withdraw' : 'accept';
    const action = t(CORRECTING[type]);
    return html`<button
      class="accept-button"
      data-place=${place}
      aria-label=${t(CORRECTING.named, { action, answer: readable(said) })}
      @click=${() => this.propose({ place, correction: { type, questionId, said } })}
    >
      ${action}
    </button>`;
  }

  /** Draws nothing unless the open trial was asked for at this place. */
  drawTrial(place: string) {
    const { request, effect } = this;
    if (request?.place !== place || !effect) return null;
    const { t, details } = this.host;
    const { type, questionId } = request.correction;
    const hasGoals = details.assignments.some(({ homework }) => homework?.goal);
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      void this.cancel(request);
    };
    // The second half of a double click may land on a button before the trial has been read.
    const confirm = onFirstClick(() => this.confirm(request));
    return html`<div
      class="trial stack"
      role="group"
      tabindex="-1"
      aria-label=${t(CORRECTING.questions[type])}
      aria-describedby="trial-marks"
      @keydown=${cancelOnEscape}
    >
      <p>
        <b>${t(CORRECTING.questions[type])}</b> ${t(CORRECTING.reach[type])}
        ${hasOwnNumbers({ id: questionId }) ? t(CORRECTING.onlyTheseNumbers) : null}
      </p>
      <p id="trial-marks">
        ${describeMarks(effect, 'would', t)}
        ${effect.scores.length ? null : t(CORRECTING.wouldKeepScores)}
      </p>
      ${effect.scores.length ? drawScoreChanges(effect, details, t(CORRECTING.scores), t) : null}
      ${effect.lost && hasGoals ? html`<p class="soft hint">${t(CORRECTING.goalsStand)}</p>` : null}
      <div class="buttons">
        <button class="primary" aria-disabled=${this.running.ariaDisabled} @click=${confirm}>
          ${t(CORRECTING.confirm)}
        </button>
        <button aria-disabled=${this.running.ariaDisabled} @click=${() => this.cancel(request)}>
          ${t(TEACH.cancel)}
        </button>
      </div>
    </div>`;
  }

  private send(correction: Correction, isTrial: boolean) {
    const { context, details } = this.host;
    return context.call('correct', { classId: details.id, correction, isTrial });
  }

  private async redraw(): Promise<void> {
    this.host.requestUpdate();
    await this.host.updateComplete;
  }

  private async cancel({ place }: Request): Promise<void> {
    if (this.running.isBusy) return;
    this.drop();
    await this.redraw();
    this.host.focusOn(buttonAt(place));
  }

  /** If it fails, the trial stays open, to be confirmed again. */
  private confirm({ place, correction, onMade }: Request) {
    const { host } = this;
    const { t } = host;
    return this.running.run(async () => {
      // Pupils may have answered since the trial, so what is announced is what was really done.
      const effect = await this.send(correction, false);
      host.dispatchEvent(new Event(MARKS_CHANGED, { bubbles: true }));
      await host.whenRead();
      this.drop();
      const next = onMade?.() ?? buttonAt(place);
      await this.redraw();
      host.focusOn(next);
      const count = effect.scores.length;
      return [
        t(CORRECTING.done[correction.type]),
        describeMarks(effect, 'did', t),
        t(count ? CORRECTING.changedScores : CORRECTING.keptScores, { count }),
      ].join(' ');
    });
  }
}
