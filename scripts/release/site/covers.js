// The pictures of the games on the front page, which are drawn by the games' own code.
import { ENGLISH } from '../../../dist/lib/engine/translator.js';
import { GAMES } from '../../../dist/lib/games/index.js';
import { escaped } from '../../../dist/lib/packaging/markup.js';

const SEED = 'chalkplay';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" font-family="system-ui, sans-serif"';

export const coverPath = ({ tag }) => `assets/${tag}.svg`;

/** Writes out a Lit template that holds only text, numbers, lists and other templates. */
function markupOf(value) {
  if (Array.isArray(value)) return value.map(markupOf).join('');
  if (['string', 'number'].includes(typeof value)) return escaped(String(value));
  if (!value?.strings) return '';
  const fillings = value.values.map((each, at) =>
    value.strings[at].endsWith('=') ? `"${markupOf(each)}"` : markupOf(each),
  );
  return String.raw({ raw: value.strings }, ...fillings);
}

export async function coverFiles() {
  const files = {};
  for (const game of GAMES) {
    const cover = await game.load.cover();
    files[coverPath(game)] = markupOf(cover.draw({}, SEED, ENGLISH).picture).replace('<svg', SVG);
  }
  return files;
}
