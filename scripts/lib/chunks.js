import { join } from 'node:path';
import { ROOT } from './run.js';

const GAMES = {
  'quiz-ladder-board': 'quiz-ladder',
  'escape-board': 'escape',
  'tile-puzzle': 'tile-puzzle',
};

const built = (path) => join(ROOT, 'dist/lib', `${path}.js`);
const reached = new Map();

function reachedFrom(paths, getModuleInfo) {
  if (!reached.has(String(paths))) {
    const ids = new Set(paths.map(built));
    for (const id of ids) getModuleInfo(id).importedIds.forEach((each) => ids.add(each));
    reached.set(String(paths), ids);
  }
  return reached.get(String(paths));
}

/**
 * Keeps what is loaded together in one file, which compresses far better than many small ones: for a
 * set-up screen, then for play, first what all games need, then what those with questions do, then each one's own. Rollup places the rest.
 */
export function chunkOf(id, { getModuleInfo }) {
  const needs = (...paths) => reachedFrom(paths, getModuleInfo).has(id);
  const steps = Object.keys(GAMES).map((tag) => {
    if (needs(`components/${tag}/index`)) return 'set-up';
    return (
      needs(
        `games/${GAMES[tag]}/renderer/index`,
        `games/${GAMES[tag]}/rules`,
        'runtime/match/index',
      ) && 'play'
    );
  });
  const wanted = steps.filter(Boolean);
  // The screen itself stands apart, as `autostart` does without it.
  if (needs('ui/setup/setup')) return wanted.length ? 'set-up' : 'who-is-playing';
  // What one set-up screen needs early must not weigh on the others.
  if (wanted.length === steps.length && wanted.filter((step) => step === 'set-up').length === 1)
    return 'early';
  if (wanted.length > 1) {
    const step = wanted.includes('set-up') ? 'set-up' : 'play';
    return wanted.length === steps.length ? step : `asking-${step}`;
  }
  const own = Object.entries(GAMES).findIndex((folders) =>
    id
      .split(/[\\/]/)
      .slice(-5)
      .some((part) => folders.includes(part)),
  );
  return steps[own] ? `${Object.keys(GAMES)[own]}-${steps[own]}` : undefined;
}
