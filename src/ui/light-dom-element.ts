import { LitElement, type CSSResult } from 'lit';
import { ENGLISH } from '../engine/translator.js';
import type { LocalizedElement } from './localized-element.js';

const adopted = new WeakMap<ShadowRoot, Set<CSSResult>>();

/** Adds styles to a shadow root, unless it already has them. */
function adopt(root: ShadowRoot, styles: CSSResult): void {
  const present = adopted.get(root) ?? new Set();
  if (present.has(styles)) return;
  present.add(styles);
  adopted.set(root, present);
  if (styles.styleSheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles.styleSheet];
  else root.append(Object.assign(document.createElement('style'), { textContent: styles.cssText }));
}

/**
 * A private element that draws into its owner's shadow root, and brings its styles when it loads.
 * The owner is the public element that hosts that root. One flat root keeps `::part()`, ARIA
 * references and focus simple.
 */
export class LightDomElement extends LitElement {
  /** The owner's translator. An owner draws its contents afresh whenever its language changes. */
  t = ENGLISH;

  private get rootHost(): Partial<LocalizedElement> | undefined {
    return (this.getRootNode() as ShadowRoot).host as Partial<LocalizedElement> | undefined;
  }

  /**
   * The `lang` that the page gives the owner, which there may be no translation for. It can change
   * while the translator does not, so it is read each time.
   */
  protected get pageLang(): string | undefined {
    return this.rootHost?.pageLang;
  }

  override connectedCallback() {
    this.t = this.rootHost?.t ?? ENGLISH;
    super.connectedCallback();
  }

  protected override createRenderRoot() {
    const { elementStyles } = this.constructor as typeof LightDomElement;
    for (const styles of elementStyles)
      adopt(this.getRootNode() as ShadowRoot, styles as CSSResult);
    return this;
  }
}
