import type { Bank } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { isOff, pageName, stored, unstore } from '../../ui/browser/storage.js';
import { contentOf } from '../content-of.js';
import type { ErrorReporter } from '../error-reporter.js';
import { loadCode } from '../game-loader.js';
import type { LoadedBank } from './load.js';
import type { BankSource } from './source.js';

interface Host extends HTMLElement {
  readonly t: Translator;
  readonly questions?: string;
  readonly bank?: string | object;
  readonly storage?: string;
  readonly asksQuestions: boolean;
  readonly isGraded: boolean;
  readonly skipsSetUp: boolean;
}

interface Game {
  errors: Pick<ErrorReporter, 'show' | 'warn'>;
  isPlaying(): boolean;
  /** Downloads the code that asks questions, so that a teacher's first one waits for nothing. */
  loadQuestions(): Promise<void>;
  /** The players have picked a file, or put one away. */
  onChange(): void;
}

/** What a source names, by which a change of source is noticed. */
const contentIn = (source?: BankSource) => source && contentOf(Object.values(source)[0]);

/** Reads a teacher's questions for a game: those that the page gives, or a file that is picked or dropped. */
export class BankController {
  private loaded?: LoadedBank;
  /** The latest reading. `work` is absent once it has succeeded, or where there is nothing to read. */
  private reading?: { content: unknown; work?: Promise<void> };

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {
    host.addEventListener('dragover', (event) => this.acceptsDrop(event) && event.preventDefault());
    host.addEventListener('drop', (event) => {
      if (!this.acceptsDrop(event)) return;
      event.preventDefault();
      void this.takeFile(event.dataTransfer!.files[0]);
    });
  }

  get questions(): Bank | undefined {
    return this.loaded?.bank;
  }

  /** The ids of the questions that are written into the page, and not fetched or picked. */
  get inlineIds(): string[] {
    const isInline = this.pageSource && 'data' in this.pageSource;
    return (isInline && this.questions?.map(({ id }) => id)) || [];
  }

  /** What was read, for the set-up screen. A package's pupils have no use for it. */
  get report(): unknown {
    return this.isPackaged ? undefined : this.loaded?.report;
  }

  /** Whether players may pick or drop a file of their own. */
  get takesFiles(): boolean {
    return this.host.asksQuestions && !this.pageSource && !this.host.isGraded && !this.isPackaged;
  }

  /** Reads the questions that the settings now name. It gives nothing once they have been read. */
  load(): Promise<void> | undefined {
    const source = this.pageSource ?? this.keptSource;
    const content = contentIn(source);
    if (this.reading && this.reading.content === content) return this.reading.work;
    const reading: typeof this.reading = { content };
    this.reading = reading;
    this.loaded = undefined;
    reading.work =
      source &&
      this.readUnlessDamaged(source).then(
        (loaded) => {
          if (reading !== this.reading) return;
          this.loaded = loaded;
          reading.work = undefined;
          if (loaded && this.host.skipsSetUp) this.game.errors.show(loaded.warning);
        },
        (error) => {
          // Questions that the settings no longer name must not stop the game.
          if (reading === this.reading) throw error;
        },
      );
    return reading.work;
  }

  /** Forgets a reading that failed, so that the next `load` tries afresh. */
  forgetReading(): void {
    this.reading = undefined;
  }

  forgetFile(): void {
    if (this.storageKey) unstore(this.storageKey);
    this.loaded = this.reading = undefined;
    this.game.onChange();
  }

  /** A file that cannot be used is reported, and leaves the set-up screen as it was. */
  async takeFile(file?: File): Promise<void> {
    if (!file) return;
    try {
      this.loaded = await this.read({ file, key: this.storageKey });
    } catch (error) {
      return this.game.errors.warn(error);
    }
    this.reading = { content: contentIn(this.keptSource) };
    this.game.errors.show(this.loaded.caution);
    this.game.onChange();
  }

  /** What the page supplies, which players cannot replace. */
  private get pageSource(): BankSource | undefined {
    const { host } = this;
    if (!host.asksQuestions) return undefined;
    const url = String(host.questions ?? '').trim();
    if (url && !host.bank) return { url };
    const data = host.bank ?? host.querySelector(':scope > script')?.textContent;
    return data ? { data } : undefined;
  }

  private get keptSource(): BankSource | undefined {
    const kept = this.takesFiles && this.storageKey && stored(this.storageKey);
    return kept ? { kept } : undefined;
  }

  /** A package holds no file readers. */
  private get isPackaged(): boolean {
    return 'packaged' in this.host.dataset;
  }

  private get storageKey(): string | undefined {
    const { storage, localName, id } = this.host;
    return isOff(storage) ? undefined : `questions:${pageName()}:${localName}:${id}`;
  }

  private acceptsDrop({ dataTransfer }: DragEvent): boolean {
    return this.takesFiles && !this.game.isPlaying() && !!dataTransfer?.types.includes('Files');
  }

  private async read(source: BankSource): Promise<LoadedBank> {
    const [{ loadBank }] = await Promise.all([
      loadCode(import('./load.js')),
      this.game.loadQuestions(),
    ]);
    return loadBank(source, this.host.t);
  }

  /** A remembered file that has been damaged must not bar the game. */
  private async readUnlessDamaged(source: BankSource): Promise<LoadedBank | undefined> {
    try {
      return await this.read(source);
    } catch (error) {
      if (!('kept' in source)) throw error;
      this.game.errors.warn(error);
      return undefined;
    }
  }
}
