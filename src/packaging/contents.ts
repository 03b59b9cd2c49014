// What each script that stands alone is made of.
import { isSprint } from '../engine/pace.js';
import { readTopics } from '../engine/questions/catalogue.js';
import { libraryTopicsOf } from '../engine/questions/library/needs.js';
import { LIBRARY_NAMES } from '../engine/questions/library/strands.js';
import { hasDiagram, hasTex } from '../engine/questions/prose.js';
import { gameOf } from '../games/index.js';
import { FEATURES, type Feature } from './features.js';
import type { Contents, Supplement } from './linker.js';
import { takesTopics, type Project } from './project.js';
import { READERS_SCRIPT, scriptOfTopic } from './supplement.js';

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

const base = HOSTED_SCRIPTS['chalkplay.classic.js'];

/** What lies beside the classic script, by file name, for it to fetch for a rare format or a topic. */
export const SUPPLEMENTS: Record<string, Supplement> = {
  [READERS_SCRIPT]: { base, features: ['rare-readers'] },
  ...Object.fromEntries(
    Object.keys(LIBRARY_NAMES).map((topic) => [
      scriptOfTopic(topic),
      { base, features: [], topics: [topic] },
    ]),
  ),
};

/** The scripts of the pages that `chalkplay serve` serves, by file name. */
export const SERVED_SCRIPTS = {
  'admin.js': { entries: ['page/admin'], features: [] },
  'join.js': { entries: ['page/join'], features: [] },
  'login.js': { entries: ['page/login'], features: [] },
  'top-bar.js': { entries: ['page/top-bar'], features: [] },
  'language.js': { entries: ['page/browser-language'], features: [] },
} satisfies Record<string, Contents>;

/** The builder plays no game itself, as its preview is a package in a frame. */
export const BUILDER_SCRIPT: Contents = {
  entries: ['page/top-bar', 'components/game-builder/index'],
  features: ['authoring', 'rare-readers', 'translations', 'tex', 'diagrams'],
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
  const topics = takesTopics(project) ? libraryTopicsOf(readTopics(project.settings)) : [];
  if (own || topics.length) features.push('own-marking');
  if (topics.length || own?.questions.some(({ template }) => template)) features.push('dealer');
  // A topic that has diagrams brings their renderer itself.
  if (own && hasDiagram(own.questions)) features.push('diagrams');
  if (own && hasTex(own.questions)) features.push('tex');
  if (langOf(project) !== 'en') features.push('translations');
  if (isGraded) features.push('gradebook');
  // A line of chat has no room for an answer, and a gradebook follows only one screen.
  if (!own && !isGraded) features.push('calls');
  const tags = isGraded ? [game, 'lms-reporter'] : [game];
  return { entries: tags.map((tag) => `components/${tag}/index`), features, game, topics };
}
