import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import { isOff, pageName, stored, unstore } from '../../ui/browser/storage.js';
import { WORDING } from '../../ui/wording.js';
import { numeric } from '../converters.js';
import { GameElement } from '../game-element.js';
import type { Loaded, Source } from './load.js';
import { BANK } from './wording.js';

async function load(source: Source, t: Translator): Promise<Loaded> {
  try {
    return await (await import('./load.js')).loadBank(source, t);
  } catch (error) {
    throw error instanceof GameError ? error : new GameError('load-failed', WORDING.loadFailed);
  }
}

/** A game that can ask a teacher's own questions. */
export abstract class AskingElement<T extends GameTypes> extends GameElement<T> {
  /** The address of a question file. */
  @property() questions?: string;

  /** Questions as data: a file's text or bytes, or an object in Chalkplay's JSON form. */
  @property({ attribute: false }) bank?: string | object;

  /** The least number of questions that a score is out of. */
  @property({ converter: numeric, attribute: 'min-questions' }) minQuestions?: number;

  /** Multiplies every question's time. */
  @property({ converter: numeric, attribute: 'time-scale' }) timeScale?: number;

  private loaded?: Loaded;
  private loading?: { from: unknown; done?: Promise<void> };

  /** @internal */
  override get options(): T['options'] {
    const { minQuestions, timeScale } = this;
    return { ...super.options, minQuestions, timeScale, questionBank: this.loaded?.bank };
  }

  /**
   * A save outlasts a change to what its bank holds.
   * @internal
   */
  override get identity(): object {
    return { ...this.options, questionBank: this.questions };
  }

  /** @internal */
  override get inlineQuestionIds(): string[] {
    const bank = this.given && 'data' in this.given ? this.loaded?.bank : undefined;
    return bank?.map(({ id }) => id) ?? [];
  }

  /** @internal */
  override supply(): Promise<void> | undefined {
    const source = this.given ?? this.kept;
    const from = source && Object.values(source)[0];
    if (this.loading && from === this.loading.from) return this.loading.done;
    const loading: typeof this.loading = (this.loading = { from });
    this.loaded = undefined;
    if (!source) return undefined;
    // A remembered file that has been damaged must not bar the game.
    const reading = load(source, this.t).catch((error) =>
      'kept' in source ? void this.lobby.warn(error) : Promise.reject(error),
    );
    return (loading.done = reading.then((loaded) => {
      if (loading !== this.loading) return;
      [this.loaded, loading.done] = [loaded, undefined];
      if (loaded && this.skipsSetUp) this.lobby.notice = loaded.warning;
    }));
  }

  /** @internal */
  override resupply(): void {
    this.loading = undefined;
  }

  /** @internal */
  override drawExtras() {
    const onPick = ({ target }: Event) => this.take((target as HTMLInputElement).files?.[0]);
    const picker = html`<label class="picker soft">
      <input type="file" class="unseen" @change=${onPick} />${this.t(BANK.choose)}
    </label>`;
    const forget = html`<button class="picker soft" @click=${() => this.forget()}>
      ${this.t(BANK.forget)}
    </button>`;
    if (!this.takesFiles) return 'packaged' in this.dataset ? null : this.loaded?.report;
    return [this.loaded?.report, this.loaded ? forget : picker];
  }

  constructor() {
    super();
    for (const name of ['dragover', 'drop'] as const) {
      this.addEventListener(name, (event) => {
        if (!this.takesFiles || this.lobby.session || !event.dataTransfer?.types.includes('Files'))
          return;
        event.preventDefault();
        if (name === 'drop') this.take(event.dataTransfer.files[0]);
      });
    }
  }

  /** What the page supplies, which players cannot replace. */
  private get given(): Source | undefined {
    const data = this.bank ?? this.querySelector(':scope > script')?.textContent;
    const url = String(this.questions ?? '').trim();
    return url && !this.bank ? { url } : data ? { data } : undefined;
  }

  /** A package has no readers in it. */
  private get takesFiles(): boolean {
    return !this.given && !this.isGraded && !('packaged' in this.dataset);
  }

  private get key(): string | undefined {
    return isOff(this.storage) ? undefined : `questions:${pageName()}:${this.localName}:${this.id}`;
  }

  private get kept(): Source | undefined {
    const kept = this.takesFiles && this.key && stored(this.key);
    return kept ? { kept } : undefined;
  }

  private forget(): void {
    if (this.key) unstore(this.key);
    this.loaded = this.loading = undefined;
    this.lobby.choose();
  }

  /** A file that cannot be used is reported, and leaves the set-up screen as it was. */
  private take(file?: File): void {
    if (!file) return;
    load({ file, key: this.key }, this.t).then(
      (loaded) => {
        [this.loaded, this.lobby.notice] = [loaded, loaded.caution];
        this.loading = { from: this.kept && Object.values(this.kept)[0] };
        this.lobby.choose();
      },
      (error) => this.lobby.warn(error),
    );
  }
}
