import type { Filing } from '../../../authoring/draft.js';
import type { Workbench } from '../../../authoring/workbench.js';
import { classOptionsOf } from '../../../components/class-dashboard/class-opening.js';
import { GameError } from '../../../engine/errors.js';
import { unpredictableText } from '../../../engine/random.js';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { takesQuestions, titleOf } from '../../../packaging/project.js';
import { PACKING } from '../../../packaging/wording.js';
import { CallRefused } from '../../../runtime/classes/calls.js';
import type { TeachScreen } from '../../screen.js';
import { titleOfCopy } from '../saved-game.js';
import { checkOf, isEmptySet, saveSet } from '../stored-set.js';
import { LIBRARY_EDITOR } from '../wording.js';

type Kind = NonNullable<Filing['savedAs']>['kind'];

interface Saved {
  id: string;
  title: string;
}

/** Saves the draft that is in the editor: a set, or a game after any change to its set. */
export class Saver {
  isBusy = false;
  /** The draft is on its way to the server, and a change to it now would be lost. */
  isSending = false;
  /** Which of the two was found to have been changed elsewhere, at the last try. */
  conflict?: Kind;

  constructor(
    private readonly host: TeachScreen,
    private readonly workbench: Workbench,
  ) {}

  /**
   * Once the server has the draft, the browser's copy is deleted. It gives undefined if the draft was
   * not saved, and the teacher has then been told why.
   */
  async save(): Promise<Saved | undefined> {
    if (this.isBusy) return undefined;
    const { host, workbench } = this;
    let saved: Saved | undefined;
    this.isBusy = true;
    host.requestUpdate();
    try {
      await workbench.messages.reportErrors(async () => (saved = await this.prepareAndSend()));
      if (saved) await Promise.all([workbench.draft.discard(), host.context.refresh()]);
    } finally {
      this.isBusy = false;
      this.isSending = false;
      host.requestUpdate();
    }
    if (this.conflict) void workbench.focus.moveTo('#conflict');
    return saved;
  }

  /** Saves as something new whatever was changed elsewhere, so that both versions are kept. */
  async saveAsCopy(): Promise<Saved | undefined> {
    if (this.isBusy) return undefined;
    const { draft, t } = this.workbench;
    const { kind } = draft.design.savedAs!;
    const { fromSet } = draft.design;
    if (this.conflict !== kind)
      draft.change({ fromSet: fromSet && { ...fromSet, isToBeCopied: true } });
    else {
      const savedAs = { kind, id: unpredictableText(), version: 0 };
      draft.change({ savedAs, title: titleOfCopy(titleOf(draft.design, t), t) });
    }
    return this.save();
  }

  private async prepareAndSend(): Promise<Saved | undefined> {
    const { workbench } = this;
    const isSet = workbench.draft.design.savedAs!.kind === 'set';
    this.conflict = undefined;
    // A set is worth keeping even while all of its questions have yet to be mended.
    if (!(await (isSet ? workbench.takeInput() : workbench.prepareProject()))) return undefined;
    if (isSet) this.checkSet();
    else this.checkGame();
    this.isSending = true;
    workbench.messages.clear();
    return isSet ? this.sendSet() : this.sendGame();
  }

  private checkSet(): void {
    const { draft, focus } = this.workbench;
    const { title } = draft.design;
    if (!title.trim() || title.length > LONGEST_TITLE) {
      void focus.moveTo('#game-title');
      const tooLong = PACKING.longTitle.with({ max: LONGEST_TITLE });
      throw new GameError('bad-setting', title.trim() ? tooLong : LIBRARY_EDITOR.needsTitle);
    }
    if (!isEmptySet(draft.questionSet)) return;
    void focus.moveTo('#add-question');
    throw new GameError('bad-questions', LIBRARY_EDITOR.needsQuestions);
  }

  private checkGame(): void {
    const { draft, focus } = this.workbench;
    try {
      classOptionsOf(draft.project);
    } catch (error) {
      const field = this.host.querySelector('[aria-invalid=true]');
      field?.closest('details')?.setAttribute('open', '');
      void focus.moveTo('[aria-invalid=true]');
      throw error;
    }
  }

  private sendSet(): Promise<Saved | undefined> {
    const { draft, t } = this.workbench;
    const set = { ...draft.design.savedAs!, title: titleOf(draft.design, t) };
    return this.unlessInConflict('set', saveSet(this.host.context, set, draft.questionSet));
  }

  private async sendGame(): Promise<Saved | undefined> {
    const { draft, t } = this.workbench;
    const hasQuestions = !isEmptySet(draft.questionSet);
    if (hasQuestions && !(await this.sendQuestions())) return undefined;
    const { design } = draft;
    const { id, version } = design.savedAs!;
    const saving = this.host.context.call('saveGame', {
      id,
      version,
      title: titleOf(design, t),
      game: design.game,
      settings: design.settings,
      setId: hasQuestions && takesQuestions(design) ? design.fromSet!.id : undefined,
    });
    return this.unlessInConflict('game', saving);
  }

  /** Saves a game's questions, unless their set has them already. Gives false on a conflict. */
  private async sendQuestions(): Promise<boolean> {
    const { draft, t } = this.workbench;
    const { design, questionSet } = draft;
    const { fromSet } = design;
    const check = checkOf(questionSet);
    const isSameSet = !!fromSet && !fromSet.isToBeCopied;
    if (isSameSet && fromSet.check === check) return true;
    const gameTitle = titleOf(design, t);
    const newTitle = fromSet?.title === gameTitle ? titleOfCopy(gameTitle, t) : gameTitle;
    const set = isSameSet ? fromSet : { id: unpredictableText(), version: 0, title: newTitle };
    const saved = await this.unlessInConflict('set', saveSet(this.host.context, set, questionSet));
    if (!saved) return false;
    // If the game is then refused, the next try must not save the questions a second time.
    const { id, version, title } = saved;
    draft.change({ fromSet: { id, version, title, check } });
    return true;
  }

  private async unlessInConflict<Result>(kind: Kind, saving: Promise<Result>) {
    try {
      return await saving;
    } catch (error) {
      const why = error instanceof CallRefused && error.why;
      if (why !== 'savedElsewhere' && why !== 'noSet') throw error;
      this.conflict = why === 'noSet' ? 'set' : kind;
      return undefined;
    }
  }
}
