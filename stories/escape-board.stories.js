import { metaFor, offers, playUntil } from './support/game-story.js';

export default {
  ...metaFor('escape-board'),
  title: 'Games/Escape',
  component: 'escape-board',
  tags: ['autodocs'],
  args: { players: 'Ana, Ben, Chidi', seed: 'story', storage: 'off', autostart: true, muted: true },
};

const lead = ({ to: [row, column] }) => 2 * column - row;
const upAndRight = ({ actions }) =>
  actions.reduce((best, each) => (each.to && lead(each) > lead(best) ? each : best));

const until = (isThere, playsOn) => ({
  reach(game) {
    playUntil(isThere, upAndRight)(game);
    if (playsOn && game.actions.length) game.play(game.actions[0]);
  },
});

const CLEARING = [
  'FFF.?????..V',
  'F..?????..LL',
  '.M.???..RRL.',
  'S..???..R...',
  'SS......R.FF',
].join('\n');

export const SetUp = { args: { autostart: false, muted: false, seed: undefined } };
export const Sprint = { args: { pace: 'sprint', players: 'Ana', goal: 20, topics: 'fractions' } };
export const RollForOrder = {};
export const ChoosingASquare = { parameters: until(offers('move')) };
export const AChance = { args: { map: CLEARING }, parameters: until(offers('draw'), true) };
export const ABattle = { parameters: until(offers('battle'), true) };
export const AgainstTheComputer = { args: { players: 'Ana', computers: 2, map: 'short' } };
export const RandomMap = { args: { map: 'random' } };
export const TheEnd = { args: { map: CLEARING }, parameters: until(() => false) };
export const BadSetting = { args: { map: 'S.M.\n..MV' } };
