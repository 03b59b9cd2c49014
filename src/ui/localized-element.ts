import { LitElement } from 'lit';
import { state } from 'lit/decorators.js';
import { ENGLISH, type Translation } from '../engine/translator.js';
import { baseOf, FOR_PUPILS } from '../i18n/shipped.js';
import { emit } from './events.js';

/** Finds the nearest `lang`, looking out through shadow roots. */
function langOf(element?: Element): string {
  if (!element) return '';
  const { host } = element.getRootNode() as ShadowRoot;
  return element.closest('[lang]')?.getAttribute('lang')?.trim() ?? langOf(host);
}

/**
 * The base of every public element. It keeps a translator for the language of its nearest `lang`.
 */
export class LocalizedElement extends LitElement {
  /** @internal */
  @state() t = ENGLISH;

  /**
   * The `lang` itself, which there may be no translation for.
   * @internal
   */
  pageLang?: string;

  /**
   * While a translation is loading, this resolves when it has. Drawing and dealing wait for it.
   * @internal
   */
  pendingLanguage?: Promise<void>;

  /**
   * Loads the translation that ships with Chalkplay, by language. A teacher's screen needs more.
   * @internal
   */
  protected readonly shipped = FOR_PUPILS;

  private readonly langObserver = new MutationObserver(() => this.updateLanguage());

  override connectedCallback() {
    for (const root of [this.getRootNode(), document])
      this.langObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.updateLanguage();
    super.connectedCallback();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.langObserver.disconnect();
  }

  /**
   * Vue takes a property away by setting it to 0 or '', and then removing the attribute of that
   * name. A `goal` of 0 would be a bad setting, so the property is unset too.
   * @internal
   */
  override removeAttribute(name: string) {
    super.removeAttribute(name);
    const value = Reflect.get(this, name);
    const isSetting = (this.constructor as typeof LitElement).elementProperties.has(name);
    if (isSetting && (value === 0 || value === '')) Reflect.set(this, name, undefined);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.pendingLanguage) return this.pendingLanguage.then(() => this.scheduleUpdate());
    return super.scheduleUpdate();
  }

  private updateLanguage(): void {
    const tag = langOf(this) || 'en';
    if (tag === this.pageLang) return;
    this.pageLang = tag;
    const shipped = this.shipped[baseOf(tag)]?.();
    this.pendingLanguage = undefined;
    if (shipped || document.querySelector('[data-chalkplay-lang]')) this.loadLanguage(tag, shipped);
    else this.t = ENGLISH;
  }

  private loadLanguage(tag: string, shipped?: Promise<{ default: Translation }>): void {
    const report = ({ message }: Error) =>
      emit(this, 'game-error', { game: this.localName, matchId: '', code: 'load-failed', message });
    const loading = import('../i18n/page-language.js')
      .then(({ loadTranslator }) => loadTranslator(tag, shipped, report))
      .catch(report)
      .then((translator) => {
        // The page may have changed its language again meanwhile.
        if (loading !== this.pendingLanguage) return;
        this.pendingLanguage = undefined;
        this.t = translator || ENGLISH;
      });
    // `loadTranslator` reports a failure once it has loaded. Until then, it would count as
    // unhandled.
    shipped?.catch(() => {});
    this.pendingLanguage = loading;
  }
}
