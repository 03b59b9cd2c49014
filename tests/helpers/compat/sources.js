// Finds what is too new in the project's own TypeScript, where types say whose member a name is.
import ts from 'typescript';
import { featureAt, isKnown, isTooNew, meaningsOf, pathsOf } from './data.js';

export function* syntaxIn(node) {
  yield node;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* syntaxIn(child);
}

/** A type's name and those that it inherits from, as the data keeps a member with one of them. */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/g, '');
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [...(name ? [name] : []), ...bases.flatMap(ownersOf)];
}

function pathOfMember(checker, { expression, name }) {
  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(expression)),
  );
  const ofInstance = ownersOf(type).flatMap((owner) => pathsOf(owner, name.text));
  const ofClass = pathsOf(expression.getText().split('.').at(-1), name.text);
  return [...ofInstance.filter((path) => !path.endsWith('_static')), ...ofClass].find(isKnown);
}

/** The data keeps a method's newer options under names such as `options_signal_parameter`. */
function pathsOfOptions(path, call) {
  if (!ts.isCallExpression(call)) return [];
  const names = call.arguments
    .filter(ts.isObjectLiteralExpression)
    .flatMap(({ properties }) => properties.flatMap(({ name }) => name?.text ?? []));
  return Object.keys(featureAt(path))
    .filter((key) => names.some((name) => key.endsWith(`${name}_parameter`)))
    .map((key) => `${path}.${key}`);
}

/** As `[feature, file]`, for each of these files of a program. */
export function newerMembersIn(program, files) {
  const checker = program.getTypeChecker();
  return files.flatMap((file) =>
    [...syntaxIn(program.getSourceFile(file))]
      .filter(ts.isPropertyAccessExpression)
      // Asking for types is slow, so names that are old in every meaning are passed over.
      .filter(({ name, parent }) =>
        meaningsOf(name.text).some((path) =>
          [path, ...pathsOfOptions(path, parent)].some(isTooNew),
        ),
      )
      .flatMap((access) => {
        const [declaration] = checker.getSymbolAtLocation(access)?.declarations ?? [];
        const isBrowsers =
          declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile());
        const path = isBrowsers && pathOfMember(checker, access);
        return path ? [path, ...pathsOfOptions(path, access.parent)] : [];
      })
      .filter(isTooNew)
      .map((path) => [path, file]),
  );
}
