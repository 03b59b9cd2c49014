// How the analyzer writes custom-elements.json, from which the reference and Storybook's docs come.
import { camelCase } from '../dist/lib/engine/settings.js';
import { findGame } from '../dist/lib/games/index.js';

const isPublic = ({ privacy = 'public', static: isStatic }) => privacy === 'public' && !isStatic;

/** Joins two lists. Where both have a name, the second's entry takes the first's place. */
const oneOfEach = (first = [], second = []) => [
  ...new Map([...first, ...second].map((each) => [each.name, each])).values(),
];

/** The analyzer cannot see the attributes that a game's element takes from its definition. */
function attributesFromDefinition({ tagName, members }) {
  return Object.keys(findGame(tagName)?.options ?? {}).map((name) => {
    const field = members.find((member) => member.name === camelCase(name));
    if (!field) throw new Error(`<${tagName}> does not declare its option "${name}".`);
    field.attribute = name;
    const { type, description } = field;
    return { name, type, default: field.default, description, fieldName: field.name };
  });
}

/** Keeps the public elements alone, each under the path that it is imported by. */
const publicSurface = {
  name: 'public-surface',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const all = manifest.modules.flatMap(({ declarations }) => declarations);
    manifest.modules = manifest.modules.flatMap(({ kind, declarations }) =>
      declarations
        .filter(({ tagName }) => tagName)
        .map((element) => {
          const { name, tagName } = element;
          const path = `dist/lib/components/${tagName}/index.js`;
          const declaration = { name, module: path };
          element.members = element.members.filter(isPublic);
          element.attributes = oneOfEach(attributesFromDefinition(element), element.attributes);
          // The analyzer passes on members and events, but not these.
          const base =
            element.superclass.name !== 'LocalizedElement' &&
            all.find((each) => each.name === 'GameElement');
          for (const list of ['slots', 'cssParts', 'cssProperties'])
            element[list] = oneOfEach(base?.[list], element[list]);
          element.superclass = { name: 'LitElement', package: 'lit' };
          for (const each of [...element.members, ...element.attributes, ...(element.events ?? [])])
            delete each.inheritedFrom;
          const exports = [
            { kind: 'js', name, declaration },
            { kind: 'custom-element-definition', name: tagName, declaration },
          ];
          return { kind, path, declarations: [element], exports };
        }),
    );
  },
};

export default {
  globs: [
    'src/components/*/*.ts',
    'src/runtime/game-element.ts',
    'src/runtime/question-game-element.ts',
  ],
  litelement: true,
  packagejson: false,
  plugins: [publicSurface],
};
