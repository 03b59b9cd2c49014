import { GameError } from '../../../engine/errors.js';
import { unpredictableText } from '../../../engine/random.js';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { takesQuestions, titleOf } from '../../../packaging/project.js';
import { PACKING } from '../../../packaging/wording.js';
import { titleOfCopy } from '../saved-game.js';
import { checkOf, isEmptySet, saveSet } from '../stored-set.js';
import { LIBRARY_EDITOR } from '../wording.js';
import { Saver, type Saved } from './saver.js';

/** Saves to the library: a set, or a game after any change to its set. */
export class LibrarySaver extends Saver {
  private get isSet(): boolean {
    return this.workbench.draft.design.savedAs!.kind === 'set';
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

  protected override async prepare(): Promise<boolean> {
    if (!this.isSet) return super.prepare();
    // A set is worth keeping even while all of its questions have yet to be mended.
    if (!(await this.workbench.takeInput())) return false;
    this.checkSet();
    return true;
  }

  protected send(): Promise<Saved | undefined> {
    return this.isSet ? this.sendSet() : this.sendGame();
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
}
