import type { Filing } from '../../../authoring/draft.js';
import type { Workbench } from '../../../authoring/workbench.js';
import { classOptionsOf } from '../../../components/class-dashboard/class-opening.js';
import { CallRefused } from '../../../runtime/classes/calls.js';
import type { TeachScreen } from '../../screen.js';

type Kind = NonNullable<Filing['savedAs']>['kind'];

export interface Saved {
  id: string;
  title: string;
}

/** Saves the draft that is in an editor. */
export abstract class Saver {
  isBusy = false;
  /** The draft is on its way to the server, and a change to it now would be lost. */
  isSending = false;
  /** What was found to have been changed elsewhere, at the last try. */
  conflict?: Kind;

  constructor(
    protected readonly host: TeachScreen,
    protected readonly workbench: Workbench,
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

  /** Gives false, or throws a `GameError`, if the draft cannot be sent as it is. */
  protected async prepare(): Promise<boolean> {
    if (!(await this.workbench.prepareProject())) return false;
    this.checkGame();
    return true;
  }

  /** Gives undefined on a conflict. */
  protected abstract send(): Promise<Saved | undefined>;

  protected async unlessInConflict<Result>(kind: Kind, saving: Promise<Result>) {
    try {
      return await saving;
    } catch (error) {
      const why = error instanceof CallRefused && error.why;
      if (why !== 'savedElsewhere' && why !== 'noSet') throw error;
      this.conflict = why === 'noSet' ? 'set' : kind;
      return undefined;
    }
  }

  private async prepareAndSend(): Promise<Saved | undefined> {
    this.conflict = undefined;
    if (!(await this.prepare())) return undefined;
    this.isSending = true;
    this.workbench.messages.clear();
    return this.send();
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
}
