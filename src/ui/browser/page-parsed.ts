/**
 * Resolves once the page has been parsed. Waiting for it lets scripts further down the page add
 * their listeners before any event is fired.
 */
export const pageParsed = () =>
  new Promise<unknown>((resolve) => {
    if (document.readyState !== 'loading') resolve(null);
    else document.addEventListener('DOMContentLoaded', resolve, { once: true });
  });
