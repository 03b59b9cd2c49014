// What MDN's compatibility data says about the oldest supported browsers.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../../src/page/oldest-browsers.ts';

export const DATA = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A feature by its path in the data, such as `api.Element.animate`. */
export const featureAt = (path) =>
  path
    .split('.')
    .reduce((group, key) => (group && Object.hasOwn(group, key) ? group[key] : undefined), DATA);

/** The first version with the feature under its own name and with no flag, if it is still there. */
export function firstVersion(path, browser) {
  const versions = [featureAt(path).__compat.support[browser] ?? []]
    .flat()
    .filter(
      (entry) => entry.version_added && !entry.flags && !entry.prefix && !entry.alternative_name,
    )
    // A partial implementation ends where the whole one begins.
    .filter((entry) => !entry.version_removed || entry.partial_implementation)
    .map((entry) => parseFloat(entry.version_added.replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

export const isKnown = (path) => !!featureAt(path)?.__compat;

/** Which of the oldest browsers lack a feature. */
export const browsersLacking = (path) =>
  Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) => firstVersion(path, browser) > parseFloat(oldest))
    .map(([browser]) => browser);

export const isTooNew = (path) => isKnown(path) && browsersLacking(path).length > 0;

/** Where the data may keep a global, or a member of the class or namespace of that name. */
export function pathsOf(owner, member) {
  if (!member) return [`api.${owner}`, `javascript.builtins.${owner}`, `api.Window.${owner}`];
  return [
    `api.${owner}.${member}_static`,
    `api.${owner}.${member}`,
    `javascript.builtins.${owner}.${member}`,
  ];
}

const MEMBERS = new Map();
for (const prefix of ['api', 'javascript.builtins']) {
  for (const [owner, members] of Object.entries(featureAt(prefix))) {
    for (const key of Object.keys(members)) {
      const name = key.replace(/_static$/, '');
      MEMBERS.set(name, [...meaningsOf(name), `${prefix}.${owner}.${key}`]);
    }
  }
}

/** The paths of the members of that name, in every class. */
export function meaningsOf(name) {
  return MEMBERS.get(name) ?? [];
}
