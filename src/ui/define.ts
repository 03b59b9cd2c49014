/**
 * Registers an element. A page may load the library twice, and then the first copy keeps the tag.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
