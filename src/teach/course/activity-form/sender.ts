import type { ReactiveController } from 'lit';
import type { DeepLinkReply } from '../../../protocol/lti/launch.js';
import { loadCode } from '../../../runtime/game-loader.js';
import { returnToPlatform } from '../../../runtime/lti/deep-link.js';
import type { TeachScreen } from '../../screen.js';
import { isRefusal } from '../../sign-in.js';
import type { FormHost, Planner, Reading } from './planner.js';
import { ACTIVITY_FORM } from './wording.js';

const isNewTask = ({ saved, task }: Reading) =>
  (['goal', 'questions', 'hasReview'] as const).some((part) => task[part] !== saved?.task[part]);

/** Sends the form: back to the platform while it is picking, and otherwise to the activity. */
export class Sender implements ReactiveController {
  /** The platform has been given its answer, and the page is about to go. */
  isLeaving = false;

  private isSending = false;

  constructor(
    private readonly host: FormHost & TeachScreen,
    private readonly planner: Planner,
  ) {
    host.addController(this);
  }

  get isBusy(): boolean {
    return this.isSending || this.isLeaving;
  }

  hostConnected() {
    addEventListener('pageshow', this);
  }

  hostDisconnected() {
    removeEventListener('pageshow', this);
  }

  /** Back may bring the page again just as it was when it left. */
  handleEvent() {
    this.isLeaving = false;
    this.host.requestUpdate();
  }

  offer(reading: Reading): Promise<void> {
    const { requestId } = this.planner;
    return this.run(async () => {
      const play = await this.gameOf(reading);
      this.leave(
        await this.host.context.call('offerActivity', { requestId, play, ...reading.terms }),
      );
    });
  }

  cancel(): Promise<void> {
    return this.run(async () => this.leave(await this.host.context.call('cancelPicking', {})));
  }

  save(reading: Reading): Promise<void> {
    const { host, planner } = this;
    const { context, t } = host;
    const { version = 0, requestId } = planner;
    const isFirstGame = !reading.saved;
    // Once an activity has its first game, the page shows its reports in place of this form.
    const messages = isFirstGame ? context.messages : host.messages;
    return this.run(async () => {
      const play = reading.picked || isNewTask(reading) ? await this.gameOf(reading) : undefined;
      try {
        await context.call('saveActivity', { version, play, ...reading.terms });
      } catch (error) {
        if (!isRefusal(error, 'savedElsewhere')) throw error;
        await this.refresh();
        planner.catchUp();
        return messages.warn(t(ACTIVITY_FORM[isFirstGame ? 'setUpElsewhere' : 'changedElsewhere']));
      }
      await this.refresh();
      // Whatever was typed while the form was on its way has yet to be saved.
      if (planner.requestId !== requestId) return planner.catchUp();
      planner.clear();
      messages.inform(t(isFirstGame ? ACTIVITY_FORM.isReady : ACTIVITY_FORM.isSaved));
    });
  }

  /** Resolves once the form has been given what was read. */
  private async refresh(): Promise<void> {
    await this.host.context.refresh();
    await this.host.updateComplete;
  }

  private async gameOf({ picked, saved, title, task }: Reading) {
    const { context, t } = this.host;
    const [{ activityGameOf, readOwnProject }, { readProject }] = await loadCode(
      Promise.all([import('./activity-game.js'), import('../../library/game-to-play.js')]),
    );
    const source = picked
      ? await readProject(context, { ...picked, title: title.trim() })
      : await readOwnProject(context, saved!);
    return activityGameOf(source, task, t);
  }

  private leave(reply: DeepLinkReply): void {
    this.isLeaving = true;
    returnToPlatform(reply);
  }

  private async run(job: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isSending = true;
    this.host.messages.clear();
    try {
      await this.host.messages.reportErrors(job);
    } finally {
      this.isSending = false;
      this.host.requestUpdate();
    }
  }
}
