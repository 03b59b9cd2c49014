// Finds what is too new in style sheets and markup.
import postcss from 'postcss';
import ts from 'typescript';
import { DATA, isKnown, isTooNew } from './data.js';
import { syntaxIn } from './sources.js';

/** The path of each CSS function and unit, which the data keeps at various depths. */
const TYPES = new Map();
for (const groups = [['css.types', DATA.css.types]]; groups.length;) {
  const [path, group] = groups.shift();
  for (const [key, inner] of Object.entries(group).filter(([key]) => key !== '__compat')) {
    if (!TYPES.has(key)) TYPES.set(key, `${path}.${key}`);
    groups.push([`${path}.${key}`, inner]);
  }
}

const UNIT_FAMILIES = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function pathsInDeclaration({ prop, value }) {
  const bare = value.replace(/(["']).*?\1|--[\w-]+|#\w+/g, '');
  const unitOf = (unit) => UNIT_FAMILIES.find(([start]) => start.test(unit))?.[1] ?? unit;
  return [
    `css.properties.${prop}`,
    ...found(bare, /([a-z][a-z-]*)/g).map((word) => `css.properties.${prop}.${word}`),
    ...found(bare, /([a-z][a-z-]*)\(/g).flatMap((name) => TYPES.get(name) ?? []),
    ...found(bare, /\d([a-z]+)/g).map((unit) => `css.types.length.${unitOf(unit)}`),
    ...(/\(\s*from /.test(bare) ? ['css.types.color.rgb.relative_syntax'] : []),
  ];
}

function pathsInRule({ selector, parent }) {
  return [
    ...found(selector, /:([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`),
    ...(/nth-[a-z-]+\([^)]* of /.test(selector) ? ['css.selectors.nth-child.of_syntax'] : []),
    ...(parent.type === 'rule' ? ['css.selectors.nesting'] : []),
  ];
}

function pathsInAtRule({ name, params, parent }) {
  const path = `css.at-rules.${name}`;
  return [
    path,
    ...found(params, /\(\s*([a-z-]+)/g).map((feature) => `${path}.${feature}`),
    ...(name === 'media' && /[<>]/.test(params) ? [`${path}.range_syntax`] : []),
    ...(params.includes('style(') ? [`${path}.style_queries_for_custom_properties`] : []),
    ...(parent.type === 'rule' ? ['css.selectors.nesting'] : []),
  ];
}

/** Whether a declaration stands beside another that an older browser understands in its place. */
function hasFallback(declaration) {
  const names = [declaration.prop, `-webkit-${declaration.prop}`];
  const others = declaration.parent.nodes.filter((each) => each !== declaration);
  return others.some(({ prop }) => names.includes(prop));
}

export function newerFeaturesInCss(css) {
  const paths = [];
  postcss.parse(css).walk((node) => {
    if (node.type === 'decl' && !hasFallback(node)) paths.push(...pathsInDeclaration(node));
    if (node.type === 'rule') paths.push(...pathsInRule(node));
    if (node.type === 'atrule') paths.push(...pathsInAtRule(node));
  });
  return paths.filter(isTooNew);
}

export function newerFeaturesInHtml(html) {
  const paths = [...html.matchAll(/<([a-z]+)\b([^<>]*)>/g)].flatMap(([, tag, rest]) => [
    `html.elements.${tag}`,
    ...found(rest.replace(/".*?"/gs, ''), /\s[?]?([a-z]+)/g).flatMap(
      (name) =>
        [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`].find(isKnown) ?? [],
    ),
  ]);
  const styles = [
    ...found(html, /<style>([^]*?)<\/style>/g),
    ...found(html, /\sstyle="([^"]*:[^"]*)"/g),
  ];
  return [...paths.filter(isTooNew), ...styles.flatMap(newerFeaturesInCss)];
}

/** Looks in Lit's templates, and in any constant whose name ends in `STYLES`. */
export function newerFeaturesInTemplates(sourceFile) {
  // What fills a gap is checked where it is written.
  const textOf = (template, gap) =>
    template.text ??
    [template.head, ...template.templateSpans.map(({ literal }) => literal)]
      .map(({ text }) => text)
      .join(gap);
  return [...syntaxIn(sourceFile)].filter(ts.isTemplateLiteral).flatMap((template) => {
    const name = (template.parent.tag ?? template.parent.name)?.getText() ?? '';
    if (/^css$|STYLES$/.test(name)) return newerFeaturesInCss(textOf(template, '/**/'));
    return /^(html|svg)$/.test(name) ? newerFeaturesInHtml(textOf(template, '_')) : [];
  });
}
