// How the module is cut into files. What loads together is kept in one file, which compresses far
// better than many small ones. The tables cover the two steps in src/runtime/game-loader.ts.
// Every other dynamic import gets a file from Rollup.

/**
 * Each chunk holds its entries, and all that they import which no earlier chunk holds. An entry is a
 * module's path in `src`, or the name of one of Lit's.
 */
const SHARED_CHUNKS = {
  // What every game's element is built on, and small modules that several first screens share.
  element: [
    'runtime/question-game-element',
    'runtime/attributes',
    'runtime/link/linked-setting',
    'components/lms-reporter/load',
    'engine/base64',
    'engine/questions/ids',
    'engine/questions/levels',
    'engine/questions/timing',
    'ui/browser/record-store',
  ],
  live: ['lit/directives/live.js'],
  touch: ['ui/browser/ruler', 'ui/browser/stop-fling'],
  catalogue: ['engine/questions/catalogue', 'ui/question/topic-loader'],
  'high-scores': ['ui/high-scores/best'],
  'set-up': ['runtime/screens/set-up'],
  play: ['runtime/match/index', 'engine/happenings', 'engine/standings'],
  // What games of turns and questions use before their first question.
  turns: [
    'engine/questions/attempt',
    'engine/questions/deck',
    'engine/questions/final-round',
    'engine/questions/turns',
    'engine/questions/record',
    'ui/question/asking',
    'ui/die',
    'ui/play/board-animations',
    'ui/play/next-button',
    'ui/play/player-list-styles',
  ],
};

/** The second step. They are filled last. A module that a first screen needs as well belongs above. */
const LATER_CHUNKS = {
  dial: ['ui/play/dial'],
  rest: ['runtime/screens/offer', 'ui/frame/scroll-to-screen', 'ui/play/more-time'],
  markup: ['engine/questions/markup', 'engine/questions/readable'],
  prose: ['ui/question/prose', 'ui/question/readable', 'ui/question/solution'],
  results: ['ui/results/results'],
  marking: ['engine/questions/marking/dispatch'],
  generators: ['engine/questions/draw'],
  questions: ['ui/question/index'],
};

/** These hold only modules from the game's own folders. A board uses the cover's art, so both screens load it. */
const gameChunks = ({ definition, folder, loads }) => ({
  [`${folder}-definition`]: [`components/${definition.tag}/index`, loads.cover],
  [`${folder}-play`]: [loads.rules, loads.renderer],
});

/** What the first step imports, for each of the screens that a game can open on. */
export const firstScreensOf = ({ loads }) => ({
  setUp: [loads.cover, 'runtime/screens/set-up'],
  board: [loads.rules, loads.renderer, 'runtime/match/index'],
  sprint: loads.sprint ? [loads.sprint, 'ui/question/index'] : [],
});

/** Whether a chunk is one of those that a first screen waits for. */
export const isInFirstStep = (chunk, games) =>
  [SHARED_CHUNKS, ...games.map(gameChunks)].some((table) => chunk.name in table);

/** A Rollup plugin that applies the tables. */
export function chunks(lib, games) {
  const chunkOfModule = new Map();

  async function fill(rollup, table, mayHold) {
    for (const [name, entries] of Object.entries(table)) {
      const ids = new Set();
      for (const entry of entries) {
        const id = entry.startsWith('lit/') ? (await rollup.resolve(entry)).id : lib.fileOf(entry);
        if (!rollup.getModuleInfo(id))
          rollup.error(`The chunk "${name}" names no module: ${entry}`);
        ids.add(id);
      }
      // A set's iterator also visits what is added on the way.
      for (const id of ids) {
        if (!chunkOfModule.has(id) && mayHold(id)) chunkOfModule.set(id, name);
        for (const imported of rollup.getModuleInfo(id).importedIds) ids.add(imported);
      }
    }
  }

  return {
    name: 'chunks',
    async buildEnd(error) {
      if (error) return;
      await fill(this, SHARED_CHUNKS, () => true);
      for (const game of games) {
        const folders = [
          `games/${game.folder}/`,
          `engine/${game.folder}/`,
          `components/${game.definition.tag}/`,
        ];
        const isOwn = (id) => folders.some((folder) => lib.pathOf(id).startsWith(folder));
        await fill(this, gameChunks(game), isOwn);
      }
      await fill(this, LATER_CHUNKS, () => true);
    },
    outputOptions: (options) => ({
      ...options,
      manualChunks: (id) => chunkOfModule.get(id),
      onlyExplicitManualChunks: true,
    }),
  };
}
