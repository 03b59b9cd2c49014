import { CATALOGUE } from '../../dist/lib/engine/questions/catalogue.js';
import { entryFor } from './manifest.js';

export const LANG = { control: 'inline-radio', options: ['en', 'es'] };

export const TOPICS = { control: 'check', options: Object.keys(CATALOGUE) };

function controlFor({ type = { text: 'string' } }) {
  const options = [...type.text.matchAll(/'([^']+)'/g)].map(([, choice]) => choice);
  if (options.length) return { control: 'inline-radio', options };
  return { control: ['boolean', 'number'].find((kind) => type.text.startsWith(kind)) ?? 'text' };
}

export function createElement(tag, args) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? '' : value);
  }
  return element;
}

export const controlsFor = (tag) =>
  Object.fromEntries((entryFor(tag).attributes ?? []).map((each) => [each.name, controlFor(each)]));

/**
 * A control for each attribute. A setting applies from the next match, so each change makes a new
 * element, which the story's `parameters.reach` then plays up to the moment on show.
 */
export function metaFor(tag) {
  return {
    argTypes: { ...controlsFor(tag), lang: LANG },
    render(args, { parameters }) {
      const element = createElement(tag, args);
      if (parameters.reach) element.ready.then(() => parameters.reach(element));
      return element;
    },
  };
}

export const playUntil = (isThere, choose = (game) => game.actions[0]) =>
  function reach(game) {
    // The controls can make a game in which the moment never comes.
    for (let moves = 0; moves < 1000 && game.actions.length && !isThere(game); moves++)
      game.play(choose(game));
  };

export const offers = (type) => (game) => game.actions.some((action) => action.type === type);
