import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { nodesIn } from './syntax.js';

const minifyCss = (text) => transformSync(text, { loader: 'css', minify: true }).code.trim();

/** Stands for each `${}` while a template is minified as a whole. */
const HOLE = '\0';
const TAG = /<\/?[a-z](?:"[^"]*"|[^">])*>/gi;
/** A slash straight after an unquoted value would be read as part of it. */
const minifyTag = (tag) =>
  tag
    .replace(/="([\w#.-]+)"(?! ?\/>)/g, '=$1')
    .replace(/ >$/, '>')
    .replace(/" \/>$/, '"/>');
/** Space beside these SVG tags draws nothing. Elsewhere it may separate two words. */
const SHAPE = / ?(<\/?(?:path|rect|circle|ellipse|g|line|polygon)\b[^>]*>) ?/g;

const minifyMarkup = (text) =>
  text.replace(/\s+/g, ' ').replace(TAG, minifyTag).replace(SHAPE, '$1');

const MINIFIERS = { css: minifyCss, html: minifyMarkup, svg: minifyMarkup };
/** Most modules have no template, and need not be parsed. */
const MAY_HOLD_TEMPLATE = /\b(css|html|svg)`/;

/** A Rollup plugin for Lit's templates, which a JavaScript minifier must leave alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (id.includes('node_modules') || !MAY_HOLD_TEMPLATE.test(code)) return null;
      const output = new MagicString(code);
      for (const [{ type, tag, quasi }] of nodesIn(this.parse(code))) {
        const minify = type === 'TaggedTemplateExpression' && MINIFIERS[tag.name];
        if (!minify) continue;
        if (tag.name === 'css' && quasi.expressions.length) this.error('CSS must hold no ${}.');
        const strings = minify(quasi.quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
        for (const [index, { start, end, value }] of quasi.quasis.entries()) {
          if (value.raw) output.update(start, end, strings[index]);
        }
      }
      if (!output.hasChanged()) return null;
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
