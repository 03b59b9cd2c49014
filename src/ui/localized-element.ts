import { LitElement, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { ENGLISH, speak } from '../engine/language.js';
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
  @state() language = ENGLISH;

  /**
   * The `lang` itself, which there may be no translation for.
   * @internal
   */
  askedLang?: string;

  /**
   * A translation on its way, which drawing and dealing wait for.
   * @internal
   */
  learning?: Promise<void>;

  /** @internal */
  protected readonly shipped = FOR_PUPILS;

  private readonly langWatcher = new MutationObserver(() => this.followLang());

  constructor() {
    super();
    for (const name of ['click', 'keydown', 'input', 'pointerup', 'drop'])
      this.addEventListener(name, this.speak, true);
  }

  /**
   * Another element on the page may have been using another language.
   * @internal
   */
  readonly speak = () => speak(this.language);

  override connectedCallback() {
    for (const root of [this.getRootNode(), document])
      this.langWatcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.followLang();
    this.speak();
    super.connectedCallback();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.langWatcher.disconnect();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.learning) return this.learning.then(() => this.scheduleUpdate());
    this.speak();
    return super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues) {
    // A listener to an event that was fired on the way here may have spoken another.
    this.speak();
    super.update(changed);
  }

  private followLang(): void {
    const tag = langOf(this) || 'en';
    if (tag === this.askedLang) return;
    this.askedLang = tag;
    const shipped = this.shipped[baseOf(tag)]?.();
    this.learning = undefined;
    if (!shipped && !document.querySelector('[data-chalkplay-lang]')) this.language = ENGLISH;
    else {
      const report = ({ message }: Error) =>
        emit(this, 'game-error', {
          game: this.localName,
          matchId: '',
          code: 'load-failed',
          message,
        });
      const learning = import('../i18n/page-language.js')
        .then(({ languageFor }) => languageFor(tag, shipped, report))
        .catch(report)
        .then((language) => {
          if (learning !== this.learning) return;
          this.learning = undefined;
          this.language = language || ENGLISH;
        });
      shipped?.catch(() => {});
      this.learning = learning;
    }
  }
}
