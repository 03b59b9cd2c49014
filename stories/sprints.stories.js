import { controlsFor, createElement, LANG, TOPICS } from './support/game-story.js';

const FACTORS = [3, 4, 6, 7, 8, 9];
const SUMS = FACTORS.flatMap((a) =>
  FACTORS.map((b) => ({ prompt: `What is ${a} × ${b}?`, key: a * b })),
);

const TYPED = SUMS.map(({ prompt, key }) => ({
  prompt,
  answer: `${key}`,
  topic: 'Times tables',
  explanation: 'Count on in steps of the first number.',
}));
const CHOICES = SUMS.map(({ prompt, key }) => ({
  prompt,
  answer: `${key}`,
  wrong: [`${key - 2}`, `${key + 1}`, `${key + 10}`],
}));

const CONTROLS = controlsFor('quiz-ladder-board');
const SETTINGS = ['goal', 'adapt', 'minutes', 'min-questions', 'time-scale'];

function createSprint({ game, ...settings }, questions) {
  const fixed = { pace: 'sprint', seed: 'story', storage: 'off' };
  const element = createElement(game, { ...settings, ...fixed });
  if (questions) element.bank = { questions };
  return element;
}

export default {
  title: 'Games/Sprints',
  argTypes: {
    game: {
      control: 'inline-radio',
      options: ['quiz-ladder-board', 'escape-board', 'tile-puzzle'],
    },
    ...Object.fromEntries(SETTINGS.map((name) => [name, CONTROLS[name]])),
    topics: TOPICS,
    lang: LANG,
  },
  args: {
    game: 'quiz-ladder-board',
    players: 'Ana',
    computers: 1,
    goal: 20,
    adapt: true,
    muted: true,
    autostart: true,
  },
  render(args, { parameters: { questions = TYPED, reach } }) {
    const element = createSprint(args, questions);
    if (reach) element.ready.then(() => reach(element));
    return element;
  },
};

const guess = ({ actions: [action] }) => ({ ...action, response: '1' });

export const QuizLadder = {};
export const Escape = { args: { game: 'escape-board' } };
export const TilePuzzle = { args: { game: 'tile-puzzle' } };
export const Choices = { parameters: { questions: CHOICES } };
export const BuiltInQuestions = {
  args: { topics: ['coordinates'] },
  parameters: { questions: null },
};
export const LibraryTopics = {
  args: { topics: ['area', 'fractions'] },
  parameters: { questions: null },
};
export const Variables = {
  args: { prompt: 'What is [[a]] × [[b]]?', answer: '[[a*b]]', variables: 'a = 2..12; b = 2..12' },
  render: ({ prompt, answer, variables, ...args }) =>
    createSprint(args, [{ prompt, answer, variables }]),
};
export const SharedScreen = { args: { players: 'Ana, Ben, Chidi', computers: 0, minutes: 10 } };
export const WrongAnswer = { parameters: { reach: (game) => game.play(guess(game)) } };
export const LastScreen = {
  args: { minutes: 0.05 },
  parameters: WrongAnswer.parameters,
};
export const InSpanish = {
  args: { ...BuiltInQuestions.args, lang: 'es' },
  parameters: BuiltInQuestions.parameters,
};
export const SetUp = { args: { autostart: false, muted: false } };
