import { LitElement } from 'lit';
import { state } from 'lit/decorators.js';
import { ENGLISH } from '../engine/translator.js';
import { baseOf, FOR_PUPILS } from '../i18n/shipped.js';
import { emit } from './events.js';

function langOf(element?: Element): string {
  if (!element) return '';
  const { host } = element.getRootNode() as ShadowRoot;
  return element.closest('[lang]')?.getAttribute('lang')?.trim() ?? langOf(host);
}

/** An element that words things in the language of its nearest `lang`. */
export class LocalizedElement extends LitElement {
  /** @internal */
  @state() t = ENGLISH;

  /**
   * The `lang` itself, which there may be no translation for.
   * @internal
   */
  pageLang?: string;

  /**
   * A translation on its way, which drawing and dealing wait for.
   * @internal
   */
  pendingLanguage?: Promise<void>;

  /** @internal */
  protected readonly shipped = FOR_PUPILS;

  private readonly langWatcher = new MutationObserver(() => this.followLang());

  override connectedCallback() {
    for (const root of [this.getRootNode(), document])
      this.langWatcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.followLang();
    super.connectedCallback();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.langWatcher.disconnect();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.pendingLanguage) return this.pendingLanguage.then(() => this.scheduleUpdate());
    return super.scheduleUpdate();
  }

  private followLang(): void {
    const tag = langOf(this) || 'en';
    if (tag === this.pageLang) return;
    this.pageLang = tag;
    const shipped = this.shipped[baseOf(tag)]?.();
    this.pendingLanguage = undefined;
    if (!shipped && !document.querySelector('[data-chalkplay-lang]')) this.t = ENGLISH;
    else {
      const report = ({ message }: Error) =>
        emit(this, 'game-error', {
          game: this.localName,
          matchId: '',
          code: 'load-failed',
          message,
        });
      const pendingLanguage = import('../i18n/page-language.js')
        .then(({ loadTranslator }) => loadTranslator(tag, shipped, report))
        .catch(report)
        .then((translator) => {
          if (pendingLanguage !== this.pendingLanguage) return;
          this.pendingLanguage = undefined;
          this.t = translator || ENGLISH;
        });
      shipped?.catch(() => {});
      this.pendingLanguage = pendingLanguage;
    }
  }
}
