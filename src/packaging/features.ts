// A script that must stand alone cannot download code later, so it has to be linked with every
// dynamic import that it may need. It declares the features that it wants, and this file says which
// feature each dynamic import belongs to. One that is not named here is always included.
import type { GameDefinition } from '../games/definition.js';

export const FEATURES = [
  /** A game's cover, rules and renderer. */
  'play',
  /** The generators, the marking and the question card. */
  'questions',
  /** A game's sprint, which also needs `questions`. */
  'sprint',
  /** A teacher's own questions, already packed. */
  'bank',
  /** The marking of a teacher's typed answers, and of the library's. */
  'own-marking',
  /** What deals the library's questions, and a teacher's that have variables. */
  'dealer',
  'diagrams',
  /** The readers of GIFT, spreadsheets and the other formats. */
  'file-readers',
  /** The readers that few teachers need, which the classic script leaves to a second script. */
  'rare-readers',
  'tex',
  'translations',
  'rooms',
  'kit',
  'gradebook',
  /** Play over a video call. */
  'calls',
  /** What only the builder and the dashboard use. */
  'authoring',
  /** What only the dashboard uses. */
  'projector',
  'server',
] as const;

export type Feature = (typeof FEATURES)[number];

/** By the module's path in `src`. The build fails on a path that nothing imports dynamically. */
export const FEATURE_OF_MODULE: Record<string, Feature> = {
  'components/lms-reporter/index': 'gradebook',
  'engine/questions/library/dealer': 'dealer',
  'engine/questions/marking/own/index': 'own-marking',
  'hardware/image': 'kit',
  'i18n/es/pupils': 'translations',
  'i18n/es/teachers': 'translations',
  'i18n/page-language': 'translations',
  'packaging/library': 'authoring',
  'runtime/bank/load': 'bank',
  'runtime/bank/read': 'file-readers',
  'runtime/room/room-client': 'rooms',
  'ui/question/diagram': 'diagrams',
  'ui/question/index': 'questions',
  'ui/question/tex': 'tex',
};

/** For every module in a folder of `src`. */
export const FEATURE_OF_FOLDER: Record<string, Feature> = {
  'banks/rare': 'rare-readers',
};

/** Each module here is one of the library's topics, and is linked only into scripts that name it. */
export const TOPICS_FOLDER = 'engine/questions/library/topics';

/** By the module's path in the folder of any game that has it. */
export const FEATURE_OF_GAME_MODULE: Record<string, Feature> = {
  'call/call': 'calls',
};

/** By the key in a definition's `load`. These imports also belong to that game. */
export const FEATURE_OF_LOAD: Record<keyof GameDefinition['load'], Feature> = {
  cover: 'play',
  rules: 'play',
  renderer: 'play',
  sprint: 'sprint',
  form: 'authoring',
  projector: 'projector',
  serverRules: 'server',
  prediction: 'rooms',
  compaction: 'gradebook',
  kit: 'kit',
};
