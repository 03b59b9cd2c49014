/** Makes text safe as content or in a quoted attribute, in HTML and in XML. */
export const escaped = (text: string) =>
  text.replace(/[&<>"'\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Writes attributes, each after a space. One with no value is written as its name alone. */
export const attributeText = (attributes: Record<string, string>) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');

/** Wraps code in a script element, which nothing in the code can then end early. */
export const scriptElement = (code: string) =>
  `<script>${code.replace(/<(?=!--|\/?script)/gi, '\\x3C')}</script>`;
