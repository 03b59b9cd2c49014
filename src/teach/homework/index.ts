import type { PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { FocusMover } from '../../authoring/focus-mover.js';
import { loadCode } from '../../runtime/game-loader.js';
import { keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { define } from '../../ui/define.js';
import { EditorLauncher } from '../library/editor-launcher.js';
import { gamesToPick } from '../library/game-picker.js';
import { outlineOf, type PickedGame } from '../library/saved-game.js';
import { storageOf } from '../library/unsaved.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawForm } from './form.js';
import { drawList } from './list.js';
import {
  newPlan,
  planToChange,
  problemsWith,
  taskIn,
  termsIn,
  titleIn,
  workIn,
  type Homework,
  type Plan,
} from './plan.js';
import { fieldStyles, homeworkStyles } from './styles.js';
import { wallTimeOf } from './wall-time.js';
import { HOMEWORK, HOMEWORK_FORM } from './wording.js';

/** How much past homework is shown at first, and how much each press of Show more adds. */
const PAST_ROWS = { first: 5, more: 25 };

const cardOf = (id: string) => `[data-id="${CSS.escape(id)}"]`;

/** A class's homework, and the form that sets more. */
class HomeworkScreen extends ClassScreen {
  static override styles = [homeworkStyles, fieldStyles];

  /** The form is open while there is one. */
  @state() private plan?: Plan;
  /** A field is not called wrong before the teacher has tried to send the form. */
  @state() private showsProblems = false;
  @state() private pastShown = PAST_ROWS.first;

  /** How far the server's clock is ahead of this device's. */
  private clockOffsetMs = 0;
  private readonly running = new Running(this);
  private readonly focusMover = new FocusMover(this);
  private readonly editor = new EditorLauncher(this, (_, savedId) => {
    if (savedId) this.pickGame(savedId);
    void this.focusMover.moveTo(savedId ? '#saved-game' : '#make-game');
  });

  private get planKey(): string {
    return `homework:${storageOf(this.context)}:${this.details.id}`;
  }

  private get now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  private get wallNow() {
    return wallTimeOf(this.now, this.details.timeZone);
  }

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('details')) this.clockOffsetMs = this.details.now - Date.now();
    if (!this.hasUpdated) this.plan = keptInTab<Plan>(this.planKey);
  }

  /** The tab keeps the plan, so that it outlasts a reload or a visit to another screen. */
  private setPlan(plan?: Plan): void {
    this.plan = plan;
    keepInTab(this.planKey, plan);
  }

  private changePlan(change: Partial<Plan>): void {
    if (this.plan) this.setPlan({ ...this.plan, ...change });
  }

  private pickGame(gameId: string): void {
    this.changePlan({ gameId, measure: undefined, amount: undefined });
  }

  private openForm(plan: Plan): void {
    this.showsProblems = false;
    this.setPlan(plan);
    void this.focusMover.moveTo('#homework-heading');
  }

  /** The focus goes to that homework, if it is in sight. */
  private async closeForm(assignmentId = ''): Promise<void> {
    this.setPlan(undefined);
    await this.updateComplete;
    const button = `${cardOf(assignmentId)} .change`;
    await this.focusMover.moveTo(this.querySelector(button) ? button : '#set-homework');
  }

  /** Works out what a plan comes to, with its game as that is now. */
  private read(plan: Plan) {
    const { desk } = this.context;
    const game = gamesToPick(desk, this.t).find(({ id }) => id === plan.gameId);
    const work = game && workIn(plan, outlineOf(desk, game));
    const title = titleIn(plan, game).trim();
    return { game, work, title, problems: problemsWith(plan, title, work, this.wallNow) };
  }

  private async setHomework(plan: Plan, picked: PickedGame): Promise<string> {
    const { context, details, t } = this;
    const { title, work } = this.read(plan);
    const { gameToPlayOf } = await loadCode(import('../library/game-to-play.js'));
    const { assignmentId } = await context.call('setHomework', {
      classId: details.id,
      requestId: plan.requestId,
      game: await gameToPlayOf(context, { ...picked, title }, t),
      ...termsIn(plan),
      ...taskIn(plan, work),
    });
    return assignmentId;
  }

  private async submit(plan: Plan): Promise<void> {
    const { context, details, t } = this;
    const { game, title, problems } = this.read(plan);
    let { assignmentId } = plan;
    this.showsProblems = true;
    if (!assignmentId && !game) return this.focusMover.moveTo('#saved-game');
    if (Object.values(problems).some(Boolean)) return this.focusMover.moveTo('[aria-invalid=true]');
    const send = async () => {
      if (!assignmentId) {
        assignmentId = await this.setHomework(plan, game!);
        return t(HOMEWORK_FORM.isSet, { title });
      }
      const terms = termsIn(plan);
      await context.call('changeHomework', { classId: details.id, assignmentId, title, ...terms });
      return t(HOMEWORK_FORM.isChanged, { title });
    };
    if (await this.running.run(send)) await this.closeForm(assignmentId);
  }

  private async delete({ id, title }: Homework): Promise<void> {
    const { context, details, t } = this;
    await this.running.run(async () => {
      await context.call('deleteAssignment', { classId: details.id, assignmentId: id });
      return t(HOMEWORK.deleted, { title });
    }, id);
    await this.updateComplete;
    if (!this.querySelector(cardOf(id))) await this.focusMover.moveTo('#set-homework');
  }

  private drawPlan(plan: Plan) {
    const { game, work, problems } = this.read(plan);
    return drawForm({
      t: this.t,
      desk: this.context.desk,
      timeZone: this.details.timeZone,
      now: this.wallNow,
      plan,
      game,
      work,
      problems: this.showsProblems ? problems : {},
      isBusy: this.running.isBusy,
      change: (change) => this.changePlan(change),
      pickGame: (id) => this.pickGame(id),
      makeGame: () => this.editor.open({ kind: 'game' }),
      submit: () => this.submit(plan),
      cancel: () => this.closeForm(plan.assignmentId),
    });
  }

  protected override render() {
    const { t, context, details, plan } = this;
    if (this.editor.isOpen) return this.editor.draw();
    if (plan) return this.drawPlan(plan);
    return drawList({
      t,
      details,
      now: this.now,
      pastShown: this.pastShown,
      showMore: ({ id }) => {
        this.pastShown += PAST_ROWS.more;
        void this.focusMover.moveTo(`${cardOf(id)} h4`);
      },
      setNew: () => this.openForm(newPlan(gamesToPick(context.desk, t)[0]!.id, this.wallNow)),
      change: (homework) => this.openForm(planToChange(homework)),
      delete: (homework) => this.delete(homework),
      openTab: (tab, detail) => context.go({ screen: 'class', classId: details.id, tab, detail }),
    });
  }
}

define('chalk-homework', HomeworkScreen);
