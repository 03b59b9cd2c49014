import { offers, playUntil, metaFor } from './support/game-story.js';
import { guessing, KIND_BOARD } from './support/guessing.js';

export default {
  ...metaFor('quiz-ladder-board'),
  title: 'Games/Quiz Ladder',
  component: 'quiz-ladder-board',
  tags: ['autodocs'],
  args: { players: 'Ana, Ben, Chidi', seed: 'story', storage: 'off', autostart: true, muted: true },
};

const until = (isThere) => ({ reach: playUntil(isThere, guessing()) });
const question = (topics) => ({
  args: { topics, 'time-scale': 4 },
  parameters: until(offers('answer')),
});

export const SetUp = { args: { autostart: false, muted: false, seed: undefined } };
export const Sprint = { args: { pace: 'sprint', players: 'Ana', goal: 20, topics: 'fractions' } };

export const MidGame = {
  parameters: {
    reach(game) {
      let turns = 0;
      until((game) => offers('roll')(game) && ++turns > 16).reach(game);
    },
  },
};

export const Paused = { parameters: { reach: (game) => game.pause() } };
export const AgainstTheComputer = { args: { players: 'Ana', computers: 1 } };
export const ManualTurns = { args: { turns: 'manual' } };
export const RandomBoard = { args: { board: 'random' } };
export const TypedNumber = question('gradient-from-graph');
export const TypedPoint = question('midpoint');
export const TypedLine = question('perpendicular-line');
export const DraggedPoint = question('rectangle-corner');
export const DraggedLine = question('draw-line');
export const Feedback = { args: { topics: 'draw-line' }, parameters: until(offers('continue')) };
export const TheEnd = { args: { board: KIND_BOARD }, parameters: until(() => false) };
export const Spanish = { ...TypedNumber, args: { ...TypedNumber.args, lang: 'es' } };
export const BadSetting = { args: { board: 'ladders: 14-4' } };
