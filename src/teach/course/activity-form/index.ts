import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { filterStyles } from '../../../authoring/built-in/filter.js';
import { FocusMover } from '../../../authoring/focus-mover.js';
import { GameForms } from '../../../authoring/game-forms.js';
import { Messages } from '../../../authoring/messages.js';
import { GAMES } from '../../../games/index.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import type { TeacherLaunch } from '../../../protocol/lti/records.js';
import { define } from '../../../ui/define.js';
import { drawTitle } from '../../homework/fields.js';
import { fieldStyles } from '../../homework/styles.js';
import { drawUnsavedWork } from '../../library/cards.js';
import { EditorLauncher } from '../../library/editor-launcher.js';
import { LIBRARY, SAVED_GAME } from '../../library/wording.js';
import { TeachScreen } from '../../screen.js';
import { drawActionBar } from './action-bar.js';
import { GameChooser, radioOf } from './game-chooser.js';
import { LibraryLink } from './library-link.js';
import { activityEditor, drawOwnGame } from './own-game.js';
import { Planner, type Reading } from './planner.js';
import type { SavedActivity } from './saved-activity.js';
import { Sender } from './sender.js';
import { activityFormStyles } from './styles.js';
import { drawFoldedTerms, drawTerms, type TermsContext } from './terms.js';
import { TopicChooser } from './topic-chooser.js';
import { ACTIVITY_FORM } from './wording.js';

/**
 * Picks the game of a platform's activity, and sets its terms: while the platform is asking for a
 * new activity, for one that has no game yet, and for one that is being edited.
 */
class ActivityForm extends TeachScreen {
  static override styles = [fieldStyles, filterStyles, activityFormStyles];

  @property({ attribute: false }) launch!: TeacherLaunch;
  @property({ attribute: false }) details?: ClassDetails;

  /** A field is not called wrong before the teacher has tried to send the form. */
  @state() private showsProblems = false;

  /** The `requestId` of the changes as they were when the teacher was asked to confirm them. */
  @state() private askedAbout?: string;

  /** The page's own messages would cover the form's buttons. */
  readonly messages = new Messages(this, (error) => this.t(error.phrase));

  private readonly focusMover = new FocusMover(this);
  private readonly forms = new GameForms(GAMES);
  private readonly planner: Planner = new Planner(this);
  private readonly sender: Sender = new Sender(this, this.planner);
  private readonly libraryLink: LibraryLink = new LibraryLink(this);
  private readonly libraryEditor = new EditorLauncher(this, (_, savedId) => {
    if (savedId) this.planner.pick(savedId);
    void this.focusMover.moveTo(savedId ? radioOf(savedId) : '#make-game');
  });
  private readonly ownEditor = new EditorLauncher(
    this,
    (_, savedId) => {
      if (savedId) this.planner.followOwnGame();
      void this.focusMover.moveTo('#edit-game');
    },
    activityEditor,
  );
  private readonly chooser: GameChooser = new GameChooser(
    this,
    this.planner,
    this.forms,
    this.libraryEditor,
  );
  private readonly topicChooser: TopicChooser = new TopicChooser(this, this.planner);

  protected override async firstUpdated() {
    await this.forms.load();
    this.requestUpdate();
  }

  private async submit(): Promise<void> {
    const { t, planner, sender, messages, focusMover } = this;
    const reading = planner.read();
    const { plan, picked, saved, problems } = reading;
    if (sender.isBusy) return;
    if (!picked && (!saved || plan.gameId || (plan.isSwapping && !planner.hasChanges))) {
      messages.warn(t(plan.gameId ? SAVED_GAME.gone : ACTIVITY_FORM.pickFirst));
      return focusMover.moveTo(radioOf());
    }
    if (!planner.hasChanges) return messages.inform(t(ACTIVITY_FORM.nothingToSave));
    this.showsProblems = true;
    if (Object.values(problems).some(Boolean)) return this.showFirstProblem();
    if (picked && saved?.questionCount && this.askedAbout !== planner.requestId) {
      this.askedAbout = planner.requestId;
      return messages.warn(t(ACTIVITY_FORM.replaceSure, { count: saved.questionCount }));
    }
    await (this.launch.activity ? sender.save(reading) : sender.offer(reading));
  }

  private async showFirstProblem(): Promise<void> {
    await this.updateComplete;
    const field = this.querySelector<HTMLElement>('.terms [aria-invalid=true]')!;
    field.closest('details')?.setAttribute('open', '');
    field.focus();
  }

  /** The form holds a second one, for the library's link, so it cannot be a `<form>` itself. */
  private submitOnEnter(event: KeyboardEvent): void {
    const isInField = (event.target as Element).matches(`.terms input, ${radioOf()}`);
    if (event.key === 'Enter' && isInField && !event.isComposing && !event.repeat)
      void this.submit();
  }

  private async discardChanges(): Promise<void> {
    this.planner.clear();
    await this.focusMover.moveTo('#send-activity');
  }

  /** Lists the drafts of an editor, or only those of one activity. */
  private drawUnsaved(editor: EditorLauncher, assignmentId?: string) {
    const { t, context, messages } = this;
    const discard = (draftId: string) =>
      messages.reportErrors(async () => {
        await editor.discard(draftId);
        messages.inform(t(LIBRARY.discarded));
        await this.focusMover.moveTo(assignmentId ? '#edit-game' : '#make-game');
      });
    const drafts = editor.unsavedWork.filter(
      ({ design }) => !assignmentId || design.savedAs?.id === assignmentId,
    );
    return drawUnsavedWork({ t, desk: context.desk, editor, actions: { discard } }, drafts);
  }

  private drawOwnGame(saved: SavedActivity, isSwapping: boolean) {
    const { t, forms, planner, ownEditor } = this;
    const edit = () => ownEditor.open({ kind: 'game', id: saved.assignmentId });
    const setSwapping = (isSwapping: boolean) =>
      isSwapping ? planner.change({ isSwapping }) : planner.keepOwnGame();
    return html`${drawOwnGame({ t, forms, isSwapping, edit, setSwapping }, saved)}
    ${isSwapping ? null : this.drawUnsaved(ownEditor, saved.assignmentId)}`;
  }

  private drawGames({ saved, plan }: Reading) {
    const isSwapping = !!(plan.isSwapping || plan.gameId);
    // The topics come last, as their long list would bury the teacher's own games.
    const choices = (!saved || isSwapping) && [
      this.chooser.draw(plan.gameId),
      this.drawUnsaved(this.libraryEditor),
      this.libraryLink.draw(),
      this.topicChooser.draw(plan.gameId),
    ];
    return html`${saved && this.drawOwnGame(saved, isSwapping)} ${choices || null}`;
  }

  private drawTerms(reading: Reading) {
    const { t, launch } = this;
    const context: TermsContext = {
      ...reading,
      t,
      timeZone: launch.timeZone,
      problems: this.showsProblems ? reading.problems : {},
      change: (change) => this.planner.change(change),
    };
    if (reading.saved) return drawTerms(context);
    return html`${launch.activity ? null : drawTitle(context, reading.title)}
    ${drawFoldedTerms(context)}`;
  }

  protected override render() {
    const { t, planner, sender, messages } = this;
    const editor = [this.libraryEditor, this.ownEditor].find(({ isOpen }) => isOpen);
    if (editor) return editor.draw();
    const reading = planner.read();
    const bar = drawActionBar({
      ...reading,
      t,
      sender,
      messages,
      focus: this.focusMover,
      isPicking: !this.launch.activity,
      hasChanges: planner.hasChanges,
      isAsking: this.askedAbout === planner.requestId,
      submit: () => this.submit(),
      discard: () => this.discardChanges(),
    });
    return html`<div
        class="activity-form homework-fields ${reading.saved ? 'editing' : 'picking'}"
        @keydown=${this.submitOnEnter}
      >
        <div class="stack games">${this.drawGames(reading)}</div>
        <div class="stack terms">${this.drawTerms(reading)}</div>
      </div>
      ${bar}`;
  }
}

define('chalk-activity-form', ActivityForm);
