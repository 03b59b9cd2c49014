/** Calls `inspect` with every element that is in the page now or later, in open shadow roots too. */
export function watchPage(inspect: (element: Element) => void): void {
  // A server may import this too.
  if (typeof document === 'undefined') return;
  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node instanceof Element) search(node);
    }
  });

  function visit(element: Element): void {
    inspect(element);
    const tag = element.localName;
    if (element.shadowRoot) watch(element.shadowRoot);
    else if (tag.includes('-') && !customElements.get(tag)) {
      // Another library's element may put a game in the shadow root that it has yet to make.
      const watchShadowRoot = () => element.shadowRoot && watch(element.shadowRoot);
      customElements.whenDefined(tag).then(watchShadowRoot, () => {});
    }
  }

  function search(parent: Element | Document | ShadowRoot): void {
    if (parent instanceof Element) visit(parent);
    parent.querySelectorAll('*').forEach(visit);
  }

  function watch(root: Document | ShadowRoot): void {
    // Nothing is to be found in our own elements, which redraw all the time.
    if ('host' in root && 'lifeCycle' in root.host) return;
    observer.observe(root, { childList: true, subtree: true });
    search(root);
  }

  watch(document);
}
