const escaped = (code: string) => code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Matches code and TeX, in which a star is only a star. */
const VERBATIM = /(`[^`\n]+`|\$\$[^$]{1,2000}\$\$|\\\((?:[^\\\n]|\\[^()\n]){1,500}\\\))/;

/** A star that touches a letter or digit on its outer side is multiplication. */
const emphasised = (text: string) =>
  text
    .replace(/(^|[^\w)*])\*\*([^*\s](?:[^*\n]*[^*\s])?)\*\*(?!\w)/g, '$1<b>$2</b>')
    .replace(/(^|[^\w)*])\*([^*\s](?:[^*\n]*[^*\s])?)\*(?![\w*])/g, '$1<i>$2</i>')
    .replace(/!\[([^[\]"\n]*)\]\(([^()\s"]+)\)/g, '<img alt="$1" src="$2">')
    .replace(/\n{2,}/g, '<br>');

const inline = (text: string) =>
  text
    .split(VERBATIM)
    .map((part, at) => {
      if (at % 2 === 0) return emphasised(part);
      return part[0] === '`'
        ? `<code>${escaped(part.slice(1, -1))}</code>`
        : part.replaceAll('<', '&lt;');
    })
    .join('');

/** Turns the little of Markdown that questions use into HTML. */
export const fromMarkdown = (text: string) =>
  text
    .trim()
    .split('```')
    .map((part, at) =>
      at % 2 ? `<pre>${escaped(part.replace(/^[\w+#]*\n/, ''))}</pre>` : inline(part),
    )
    .join('');
