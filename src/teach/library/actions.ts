import { FocusMover } from '../../authoring/focus-mover.js';
import { unpredictableText } from '../../engine/random.js';
import type { SavedGame, SetSummary } from '../../protocol/classes/records.js';
import { loadCode } from '../../runtime/game-loader.js';
import { Running } from '../running.js';
import type { TeachScreen } from '../screen.js';
import type { Subject } from './editor/job.js';
import { titleOfCopy } from './saved-game.js';
import { discardUnsaved } from './unsaved.js';
import { LIBRARY } from './wording.js';

/** What the buttons on the library's cards do, apart from opening the editor. */
export class LibraryActions {
  private readonly running: Running;
  private readonly focus: FocusMover;

  constructor(private readonly host: TeachScreen) {
    this.running = new Running(host);
    this.focus = new FocusMover(host);
  }

  /** Moves the focus to a card or, if that is not there, to the button that makes a new one. */
  async focusOn(kind: Subject['kind'], id?: string): Promise<void> {
    await this.host.updateComplete;
    const card = `[data-id="${CSS.escape(id ?? '')}"] button`;
    await this.focus.moveTo(this.host.querySelector(card) ? card : `#new-${kind}`);
  }

  async copyGame({ game, settings, setId, ...original }: SavedGame): Promise<void> {
    const { context, t } = this.host;
    const id = unpredictableText();
    const title = titleOfCopy(original.title, t);
    const copy = async () => {
      await context.call('saveGame', { id, version: 0, title, game, settings, setId });
      return t(LIBRARY.copied, { title });
    };
    if (await this.running.run(copy, 'copy')) await this.focusOn('game', id);
  }

  async delete(kind: Subject['kind'], { id, title }: SavedGame | SetSummary): Promise<void> {
    const { context, t } = this.host;
    const remove = async () => {
      await context.call(kind === 'game' ? 'deleteGame' : 'deleteSet', { id });
      return t(LIBRARY.deleted, { title });
    };
    if (await this.running.run(remove, id)) await this.focusOn(kind);
  }

  async download(set: SetSummary): Promise<void> {
    const { context, t } = this.host;
    await this.running.run(async () => {
      const { downloadSet } = await loadCode(import('./download-set.js'));
      return t(LIBRARY.downloaded, { name: await downloadSet(context, set, t) });
    }, set.id);
  }

  async discard(draftId: string): Promise<void> {
    const { context, t } = this.host;
    const remove = async () => {
      await discardUnsaved(context, draftId);
      return t(LIBRARY.discarded);
    };
    if (await this.running.run(remove, draftId)) await this.focusOn('game');
  }
}
