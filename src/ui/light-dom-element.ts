import { LitElement, type CSSResult } from 'lit';
import type { LocalizedElement } from './localized-element.js';
import { yieldToMain } from './browser/yield-to-main.js';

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
  /** Absent once it has been taken out of the page. */
  protected get owner(): LocalizedElement | undefined {
    return (this.getRootNode() as ShadowRoot).host as LocalizedElement | undefined;
  }

  /** Whether the drawing that is due is a long one, which then gets a task of its own. */
  protected get isHeavy(): boolean {
    return false;
  }

  protected override scheduleUpdate() {
    const draw = () => {
      this.owner?.speak();
      return super.scheduleUpdate();
    };
    return (this.isHeavy && yieldToMain()?.then(draw)) || draw();
  }

  protected override createRenderRoot() {
    const { elementStyles } = this.constructor as typeof LightDomElement;
    for (const styles of elementStyles)
      adopt(this.getRootNode() as ShadowRoot, styles as CSSResult);
    return this;
  }
}
