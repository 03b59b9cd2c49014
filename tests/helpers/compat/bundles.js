// Finds what is too new in built code, the libraries' included. With no types to go by, it goes by names.
import { parse } from 'acorn';
import { transformSync } from 'esbuild';
import { oldestTargets } from '../../../scripts/lib/old-browsers.js';
import { nodesIn } from '../../../scripts/lib/syntax.js';
import { isKnown, isTooNew, meaningsOf, pathsOf } from './data.js';

const TARGETS = await oldestTargets();

const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];
const CLASS_OF = {
  document: 'Document',
  navigator: 'Navigator',
  crypto: 'Crypto',
  performance: 'Performance',
};

/** The classes whose members are looked for on objects of unknown type. Rarer ones only mislead. */
const COMMON =
  /^javascript\.|^api\.(Node|Document|ShadowRoot|(HTML\w*|SVG)?Element|Navigator|Blob|Response|URL|CSSStyleSheet|ReadableStream)\./;

/** Code that esbuild would rewrite for the oldest browsers has syntax that one of them cannot parse. */
export function hasNewerSyntax(code) {
  // This only has esbuild put brackets round a function, as in `function () {}.call(this)`.
  const supported = { 'function-or-class-property-access': true };
  return transformSync(code, { target: TARGETS, supported }).code !== transformSync(code).code;
}

const nodesOf = (code) => [
  ...nodesIn(parse(code, { ecmaVersion: 'latest', sourceType: 'module' })),
];

function definedName([node, [parent]]) {
  if (node.type === 'AssignmentExpression' && node.left.object?.type === 'ThisExpression')
    return node.left.property.name;
  if (/^(Property|MethodDefinition|PropertyDefinition)$/.test(node.type))
    return parent.type === 'ObjectPattern' ? undefined : (node.key.name ?? node.key.value);
  return /^(VariableDeclarator|FunctionDeclaration|ClassDeclaration)$/.test(node.type)
    ? node.id?.name
    : undefined;
}

function pathsOfMember({ object, property: { name } }, isOwnName) {
  if (GLOBAL_OBJECTS.includes(object.name)) return pathsOf(name);
  const exact = object.name
    ? pathsOf(CLASS_OF[object.name] ?? object.name, name).filter(isKnown)
    : [];
  if (exact.length) return exact;
  // On any other object, a name counts only if it can mean nothing else.
  const meanings = meaningsOf(name);
  if (isOwnName(name) || !meanings.every(isTooNew)) return [];
  return meanings.filter((path) => COMMON.test(path)).slice(0, 1);
}

function pathsUsedBy([node, [parent]], isOwnName) {
  // A pattern may also be put together from strings, where no parser would notice it.
  const text = node.regex?.pattern ?? node.value?.raw ?? node.value;
  if (typeof text === 'string' && /\(\?<[=!]/.test(text))
    return ['javascript.regular_expressions.lookbehind_assertion'];
  if (node.type === 'MemberExpression' && !node.computed) return pathsOfMember(node, isOwnName);
  const isCalled =
    node === parent?.callee || node === parent?.object || node === parent?.superClass;
  return node.type === 'Identifier' && isCalled && !isOwnName(node.name) ? pathsOf(node.name) : [];
}

/** The features that these scripts use and one of the oldest browsers lacks. */
export function newerFeaturesIn(scripts) {
  const nodes = scripts.flatMap(nodesOf);
  const ownNames = new Set(nodes.map(definedName));
  const used = nodes.flatMap((node) => pathsUsedBy(node, (name) => ownNames.has(name)));
  return [...new Set(used)].filter(isTooNew);
}
