// This must compile to ES5, as old-browser.ts explains.

/**
 * Whether the library can run here. Of all that it needs, MathML came last to Chrome, `inert` to
 * Firefox, and container queries to Safari.
 */
export function isRecentEnough(): boolean {
  return (
    typeof MathMLElement !== 'undefined' &&
    'inert' in HTMLElement.prototype &&
    typeof CSS !== 'undefined' &&
    CSS.supports('container-type', 'inline-size') &&
    typeof customElements !== 'undefined'
  );
}
