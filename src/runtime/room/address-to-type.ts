import { html } from 'lit';

/**
 * Draws a page's address for pupils to type. A browser assumes `https`, so only `http` is shown. An
 * address that is too long for its line breaks before its port or its path, and not inside either.
 */
export function drawAddressToType({ protocol, hostname, port, pathname }: URL) {
  const scheme = protocol === 'http:' ? 'http://' : '';
  return html`${scheme}${hostname}<wbr />${port && `:${port}`}<wbr />${pathname}`;
}
