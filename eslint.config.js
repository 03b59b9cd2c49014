import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { imports } from './scripts/eslint/imports.js';

const IMPURE = ['Date', 'performance', 'setTimeout', 'setInterval', 'fetch', 'globalThis'];
const browserOnly = Object.keys(globals.browser).filter(
  (name) => !(name in globals['shared-node-browser']),
);

export default [
  // All of these are generated.
  { ignores: ['dist/', 'build/', 'storybook-static/', 'src/server/released/log-rules.js'] },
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
  {
    files: ['src/**/*.ts'],
    plugins: { imports },
    rules: { 'imports/direction': 'error', 'imports/no-circles': 'error' },
  },
];
