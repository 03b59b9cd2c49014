import { LitElement, type CSSResult } from 'lit';
import { ENGLISH } from '../engine/translator.js';
import { yieldToMain } from './browser/yield-to-main.js';
import type { LocalizedElement } from './localized-element.js';

const adopted = new WeakMap<ShadowRoot, Set<CSSResult>>();

function adopt(root: ShadowRoot, styles: CSSResult): void {
  const has = adopted.get(root) ?? new Set();
  if (has.has(styles)) return;
  adopted.set(root, has.add(styles));
  if (styles.styleSheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles.styleSheet];
  else root.append(Object.assign(document.createElement('style'), { textContent: styles.cssText }));
}

/**
 * A private element that draws into its owner's shadow root, and brings its styles when it loads.
 * One flat root keeps `::part()`, ARIA references and focus simple.
 */
export class LightDomElement extends LitElement {
  /** The owner's translator. An owner draws its contents afresh whenever its language changes. */
  t = ENGLISH;
  /** The `lang` that the page gives the owner, which there may be no translation for. */
  protected pageLang?: string;

  override connectedCallback() {
    const owner = (this.getRootNode() as ShadowRoot).host as Partial<LocalizedElement> | undefined;
    this.t = owner?.t ?? ENGLISH;
    this.pageLang = owner?.pageLang;
    super.connectedCallback();
  }

  /** Whether the drawing that is due is a long one, which then gets a task of its own. */
  protected get isHeavy(): boolean {
    return false;
  }

  protected override scheduleUpdate() {
    const draw = () => super.scheduleUpdate();
    return (this.isHeavy && yieldToMain()?.then(draw)) || draw();
  }

  protected override createRenderRoot() {
    const { elementStyles } = this.constructor as typeof LightDomElement;
    for (const styles of elementStyles)
      adopt(this.getRootNode() as ShadowRoot, styles as CSSResult);
    return this;
  }
}
