import type { GameDefinition, GameForm } from '../games/definition.js';

/** Downloads each game's form: its thumbnail, its summary and the wording of its settings. */
export class GameForms {
  /** Every download has ended, though some may have failed. */
  isSettled = false;
  hasFailed = false;

  private readonly byTag = new Map<string, GameForm>();

  constructor(private readonly games: readonly GameDefinition[]) {}

  /** Gives undefined until that game's form has arrived, and for good if its download failed. */
  get(tag: string): GameForm | undefined {
    return this.byTag.get(tag);
  }

  /** It never rejects, and one game's failure does not cost the others their forms. */
  async load(): Promise<void> {
    const loadOne = async ({ tag, load }: GameDefinition) => this.byTag.set(tag, await load.form());
    const results = await Promise.allSettled(this.games.map(loadOne));
    this.hasFailed = results.some(({ status }) => status === 'rejected');
    this.isSettled = true;
  }
}
