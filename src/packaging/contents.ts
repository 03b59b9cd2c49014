// What each script that stands alone is made of.
import { isSprint } from '../engine/pace.js';
import { hasTex } from '../engine/questions/prose.js';
import { gameOf } from '../games/index.js';
import { FEATURES, type Feature } from './features.js';
import type { Contents, Supplement } from './linker.js';
import type { Project } from './project.js';

const NOT_IN_CLASSIC: Feature[] = ['authoring', 'projector', 'server', 'rare-readers'];

/** The scripts that a web server needs for snippets, frames and links, by file name. */
export const HOSTED_SCRIPTS = {
  'chalkplay.classic.js': {
    entries: ['page/fetch-parts', 'page/classic'],
    features: FEATURES.filter((feature) => !NOT_IN_CLASSIC.includes(feature)),
    fetcher: 'page/fetch-parts',
  },
  'player.js': { entries: ['page/player'], features: [] },
} satisfies Record<string, Contents>;

/** What lies beside the classic script, for it to fetch when it meets a rare format. */
export const RARE_READERS: Supplement = {
  base: HOSTED_SCRIPTS['chalkplay.classic.js'],
  features: ['rare-readers'],
};

/** The scripts of the pages that `chalkplay serve` serves, by file name. */
export const SERVED_SCRIPTS = {
  'admin.js': { entries: ['page/admin'], features: [] },
  'join.js': { entries: ['page/join'], features: [] },
  'login.js': { entries: ['page/login'], features: [] },
  'language.js': { entries: ['page/browser-language'], features: [] },
} satisfies Record<string, Contents>;

/** The builder plays no game itself, as its preview is a package in a frame. */
export const BUILDER_SCRIPT: Contents = {
  entries: ['page/browser-language', 'components/game-builder/index'],
  features: ['authoring', 'rare-readers', 'translations', 'tex'],
};

export const langOf = ({ settings }: Project) => settings.lang?.trim().toLowerCase() || 'en';

/** A package works with no network and no kit, and its questions are already packed. */
export function contentsOfPackage(project: Project, isGraded: boolean): Contents {
  const { game, own } = project;
  const features: Feature[] = ['play'];
  const isSprinting = isSprint(project.settings);
  if (isSprinting) features.push('sprint');
  if (own || isSprinting || gameOf(game).features.questions === 'always')
    features.push('questions');
  if (own) features.push('bank');
  if (own && hasTex(own.questions)) features.push('tex');
  if (langOf(project) !== 'en') features.push('translations');
  if (isGraded) features.push('gradebook');
  // A line of chat has no room for an answer, and a gradebook follows only one screen.
  if (!own && !isGraded) features.push('calls');
  const tags = isGraded ? [game, 'lms-reporter'] : [game];
  return { entries: tags.map((tag) => `components/${tag}/index`), features, game };
}
