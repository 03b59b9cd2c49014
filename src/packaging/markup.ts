/** Safe as text or in a quoted attribute, in HTML and in XML. */
export const escaped = (text: string) =>
  text.replace(/[&<>"'\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const attributeText = (attributes: Record<string, string>) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');

/** Nothing in the code can end its element early. */
export const scriptElement = (code: string) =>
  `<script>${code.replace(/<(?=!--|\/?script)/gi, '\\x3C')}</script>`;
