import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each game's folder in src/engine, and in src/components. */
const GAMES = [
  ['quiz-ladder', 'quiz-ladder-board'],
  ['escape', 'escape-board'],
  ['tile-puzzle', 'tile-puzzle'],
];

const OUTSIDE_ENGINE = {
  regex: '^lit|/(components|page|banks|lms|server|cli)/',
  message: 'Imports run one way, toward the engine.',
};

const barGames = (games) => ({
  regex: `/(${games.flat().join('|')})/`,
  message: 'No game imports another, and what they share imports none.',
});

const barImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const IMPURE = ['Date', 'performance', 'setTimeout', 'setInterval', 'fetch', 'globalThis'];
const browserOnly = Object.keys(globals.browser).filter(
  (name) => !(name in globals['shared-node-browser']),
);

export default [
  { ignores: ['dist/', 'storybook-static/'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['tests/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts by reading a property.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-new-func': 'error',
      'no-restricted-globals': ['error', ...new Set([...IMPURE, ...browserOnly, 'localStorage'])],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  barImports(['src/engine/**'], OUTSIDE_ENGINE, barGames(GAMES)),
  barImports(['src/engine/index.ts'], OUTSIDE_ENGINE),
  barImports(['src/banks/**'], { ...OUTSIDE_ENGINE, regex: '^lit|^node:|/(components|page|cli)/' }),
  barImports(['src/components/**'], barGames(GAMES)),
  {
    files: ['src/authoring/covers.ts'],
    rules: { 'no-restricted-imports': 'off' },
  },
  barImports(['src/lms/**'], {
    ...OUTSIDE_ENGINE,
    regex: '^lit|^node:|/(components|page|server|cli)/',
  }),
  barImports(['src/server/**'], { ...OUTSIDE_ENGINE, regex: '^lit|/(components|page|cli)/' }),
  ...GAMES.flatMap((game) => {
    const others = barGames(GAMES.filter((other) => other !== game));
    return [
      barImports([`src/engine/${game[0]}/**`], OUTSIDE_ENGINE, others),
      barImports([`src/components/${game[1]}/**`], others),
    ];
  }),
];
