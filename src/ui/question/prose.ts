// Draws the text of a question, with its formatting, pictures, mathematics and gaps.
import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { html as staticHtml, mathml as staticMathml, unsafeStatic } from 'lit/static-html.js';
import { HTML_TAGS, isAllowed, MATHML_TAGS } from '../../engine/questions/markup.js';
import { BLANK, plainText, type Markup, type Prose } from '../../engine/questions/prose.js';
import { diagrams, loadDiagrams } from './extras.js';
import { drawMaths } from './maths.js';
import { PICTURES } from './pictures.js';

type DrawGap = (gap: number) => unknown;

/** TeX that cannot be set is shown as it was written. */
const drawTex = (tex: string, block: boolean) =>
  guard([tex], () =>
    until(
      import('./tex.js').then(({ typesetTex }) => typesetTex(tex, block)).catch(() => tex),
      tex,
    ),
  );

/** Once its code has loaded, a diagram is drawn with its card. Without that, its words are shown. */
const drawDiagram = (shapes: string, words: string) =>
  guard([shapes, words], () => {
    const draw = () => diagrams?.drawDiagram(shapes, words) ?? ` ${words}`;
    return diagrams ? draw() : until(loadDiagrams().then(draw, draw));
  });

function drawPicture({ src = '', alt = '' }: Record<string, string>) {
  const address = src.startsWith('bank:') ? PICTURES.get(src) : isAllowed('src', src) && src;
  return address ? html`<img src=${address} alt=${alt} referrerpolicy="no-referrer" />` : alt;
}

/** A save may have been tampered with, so the allowed markup is checked again here. */
function drawMarkup({ tag, attributes = {}, children }: Markup, drawGap: DrawGap) {
  if (tag === 'img') return drawPicture(attributes);
  if (tag === 'diagram') return drawDiagram(attributes.shapes ?? '', plainText(children));
  if (tag === 'br') return html`<br />`;
  if (tag === 'hr') return html`<hr />`;
  const inside = drawProse(children, drawGap);
  if (!HTML_TAGS.has(tag) && !MATHML_TAGS.has(tag)) return inside;
  const setAttributes = (element?: Element) => {
    for (const [attribute, value] of Object.entries(attributes)) {
      if (isAllowed(attribute, value)) element?.setAttribute(attribute, value);
    }
  };
  const template = HTML_TAGS.has(tag) || tag === 'math' ? staticHtml : staticMathml;
  const name = unsafeStatic(tag);
  return template`<${name} ${ref(setAttributes)}>${inside}</${name}>`;
}

export function drawProse(parts: Prose, drawGap: DrawGap = () => BLANK): unknown[] {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('maths' in part) return drawMaths(part.maths);
    if ('tex' in part) return drawTex(part.tex, part.block);
    return 'gap' in part ? drawGap(part.gap) : drawMarkup(part, drawGap);
  });
}

export const proseStyles = css`
  /* Nothing inside can be drawn outside. */
  .prose {
    contain: paint;
    overflow-wrap: anywhere;
  }
  /* With "+ *", any element put anywhere in the game would restyle all that is beside it. */
  .prose :is(p, ul, ol, table, blockquote, pre):not(:last-child) {
    margin-block-end: 0.4em;
  }
  .prose :is(ul, ol) {
    padding-inline-start: 1.4em;
    list-style: revert;
  }
  .prose img {
    max-inline-size: 100%;
    max-block-size: min(16em, 35 * var(--vh));
    border-radius: 0.3em;
    background: #fff;
    vertical-align: middle;
  }
  .diagram {
    display: block;
    max-inline-size: 100%;
    max-block-size: max(9em, 30 * var(--vh, 1vh));
    margin: 0.3em auto;
  }
  @container chalk (min-width: 540px) {
    .photo .diagram {
      max-block-size: 100%;
      margin-block: auto;
      font-size: 1.4em;
    }
  }
  .prose blockquote {
    margin-inline: 0;
    padding-inline-start: 0.7em;
    border-inline-start: 0.2em solid var(--line);
  }
  .prose pre {
    white-space: pre-wrap;
  }
  .prose table {
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  .prose :is(td, th) {
    padding: 0.15em 0.5em;
    border: 1px solid var(--line);
  }
  .prose math:not([dir]) {
    font-family: 'Cambria Math', 'STIX Two Math', 'Latin Modern Math', math;
    font-size: 1.15em;
    font-weight: 400;
  }
`;
