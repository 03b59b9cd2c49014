// The lessons whose rooms are kept as samples of marks. Each is played on a real server, and `peek`
// reads the room from its database, so that a pupil here can know the right answer.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { GRAPH_FAMILIES } from '../../../src/engine/questions/catalogue.ts';
import { markResponse } from '../../../src/engine/questions/marking/response.ts';
import { solveRowByRow } from '../../../src/engine/tile-puzzle/row-by-row.ts';
import { positionOf } from '../../../src/engine/tile-puzzle/state.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import * as rooms from '../../helpers/rooms.js';
import { until } from '../../helpers/until.js';

const { QUIZ, ESCAPE, PUZZLE, LADDERS } = rooms;

const TEACHERS_QUESTIONS = `Question,Answer,Wrong 1,Wrong 2,Topic
What is 7 times 8?,56,,,Tables
How many centimetres is 120 mm?,12,,,Measures
How long is the side?,12 cm,,,Measures
What is 6 divided by 8?,3/4,,,Fractions
What is pi?,3.14 +- 0.005,,,Circles
Which gas do plants take in?,carbon dioxide | CO2,,,Plants
Which river runs through Cairo?,Nile,Congo,Niger,Rivers
`;

/** What pupils type at each of those questions, in order, until one attempt can be read. */
const TYPED = {
  'What is 7 times 8?': ['7*8', '7x8', '((', '56', 'fifty-six', '54', '56.0', '50+6'],
  'How many centimetres is 120 mm?': ['12cm', '12 cm', '??', '12', '', '1,2', '24/2'],
  'How long is the side?': ['12cm', '12', ' ', '12 CM', '12 cm.'],
  'What is 6 divided by 8?': ['6/8', '0.75', '75%', '0,75', '3/', '4/3'],
  'What is pi?': ['3.14', '22/7', 'pi', '3', '3.145'],
  'Which gas do plants take in?': ['co2', 'Carbon  Dioxide', 'CO₂', 'oxygen', 'carbon-dioxide'],
  'Which river runs through Cairo?': ['Nile', 'Thames', 'Congo'],
};

const bank = await rooms.bankOfFile(TEACHERS_QUESTIONS);
/** Somebody wins at once, and the final round asks everyone their questions. */
const SHORT_RACE = {
  [QUIZ]: { board: LADDERS },
  [ESCAPE]: { map: 'S??.\n???.\n.???\n...V' },
};

/** Questions come up all along the way, and no least number of them is set. */
const LONG_RACE = {
  [QUIZ]: { board: `mines: ${Array.from({ length: 40 }, (_, at) => 2 * at + 4)}` },
  [ESCAPE]: { map: `S${'?'.repeat(398)}V`.match(/.{20}/g).join('\n') },
};

/** Waits out the server's limit on how fast a device may send. */
async function send(device, request) {
  let reply;
  while ((reply = await device.ask(request)).refused === 'tooFast') await setTimeout(250);
  assert.deepEqual(reply, {}, JSON.stringify(request));
}

const answerWith = (player, response) => send(player, player.moveOf({ type: 'answer', response }));

function questionFor(player, peek) {
  const { match } = peek().tables.get(player.snapshot.matchId);
  return match.read(({ phase }) => phase.question);
}

function responseTo({ key }, isRight) {
  const dragged = [
    [-6, 5],
    [5, -6],
    [6, 6],
    [-5, -6],
  ].map((point) => [point, [1, 2]].slice(0, key.handles?.length));
  const candidates = [
    ...[key.expected, key.example, key.accepted?.[0]].filter(Boolean),
    ...(key.choices?.map((_, at) => [at]) ?? []),
    ...['99', '(9, 9)', 'y = 9x + 9', ...dragged],
  ];
  return candidates.find(
    (each) => markResponse({ id: '', key }, each, ENGLISH).correct === isRight,
  );
}

/** Plays on until somebody has a question open, and gives that player, or nobody at the end. */
async function nextAsked(players) {
  const asked = () => players.find((player) => rooms.isAsked(player)());
  await rooms.playUntil(players, () => !!asked() || players.every(({ snapshot }) => snapshot.end));
  return asked();
}

/** Everybody answers rightly until `player` has a question open, with two right behind them. */
async function reachThirdQuestion(player, { players, peek }) {
  const present = players.filter(({ socket, news }) => socket.connected && !news.out);
  for (let answered = 0; ;) {
    const asked = await nextAsked(present);
    if (asked === player && answered++ === 2) return;
    await answerWith(asked, responseTo(questionFor(asked, peek), true));
  }
}

async function dropOut(player, { peek }) {
  player.close();
  await until(() => !peek().everyone.get(player.news.room.you).process);
}

async function comeBack(player, { url }) {
  assert.deepEqual(await player.enter(url), {});
}

async function playAgain({ teacher, players, peek }) {
  await until(() => players.every(({ snapshot }) => snapshot.end));
  await rooms.start(teacher, players, peek().starts);
}

async function answerEveryFamily({ players, peek }) {
  const verdicts = new Map(GRAPH_FAMILIES.map(({ name }) => [name, []]));
  for (let player; (player = await nextAsked(players));) {
    const question = questionFor(player, peek);
    const before = verdicts.get(question.id.replace(/-[^-]+$/, ''));
    if (before.length === 1) await answerWith(player, '((');
    before.push(before.length % 2 === 0);
    await answerWith(player, responseTo(question, before.at(-1)));
  }
  for (const [family, given] of verdicts) assert.ok(given.length > 1, family);
}

async function typeEverything({ teacher, players, peek }) {
  const left = structuredClone(TYPED);
  while (Object.values(left).flat().length) {
    const player = await nextAsked(players);
    const question = questionFor(player, peek);
    await answerWith(player, left[question.prompt[0]].shift() ?? responseTo(question, true));
  }
  await send(teacher, { type: 'end' });
}

async function endAll(lesson) {
  const { teacher, players } = lesson;
  await reachThirdQuestion(players[0], lesson);
  await send(teacher, { type: 'end' });
  await playAgain(lesson);
  await reachThirdQuestion(players[1], lesson);
  await send(teacher, { type: 'pause' });
  await send(teacher, { type: 'end' });
}

/** Each of four pupils has a question cut short in a different way. */
async function cutQuestionsShort(lesson) {
  const { teacher, players, peek } = lesson;
  await reachThirdQuestion(players[0], lesson);
  await send(teacher, { type: 'pause' });
  await dropOut(players[0], lesson);
  await send(teacher, { type: 'replace', member: 0 });
  await comeBack(players[0], lesson);
  await send(teacher, { type: 'resume' });
  await reachThirdQuestion(players[1], lesson);
  await dropOut(players[1], lesson);
  await send(teacher, { type: 'skip', member: 1 });
  await comeBack(players[1], lesson);
  await reachThirdQuestion(players[2], lesson);
  await send(teacher, { type: 'remove', member: 2 });
  await reachThirdQuestion(players[3], lesson);
  await send(players[3], { type: 'leave' });
  for (let player; (player = await nextAsked(players.slice(0, 2)));)
    await answerWith(player, responseTo(questionFor(player, peek), false));
}

async function letTimeRunOut({ players: [player] }) {
  while (await nextAsked([player])) await until(() => !rooms.isAsked(player)());
}

async function slideTiles(lesson) {
  const { teacher, players, peek } = lesson;
  const [solver, returning, quitter, absent] = players;
  const tableOf = (player) => peek().tables.get(player.snapshot.matchId);
  const act = (player, action) => send(player, player.moveOf(action));
  const par = tableOf(solver).match.read((state) => state.par.moves);
  for (const player of players) {
    await act(player, { type: 'slide', gap: par[0] });
    await act(player, { type: 'undo' });
  }
  await act(quitter, { type: 'give-up' });
  for (const player of [returning, absent]) {
    await dropOut(player, lesson);
    await send(teacher, { type: 'replace', member: player.news.room.you });
  }
  const { seat } = returning.news.play;
  const attempt = () => tableOf(returning).match.read(({ attempts }) => attempts[seat]);
  await until(() => attempt().moves.length > 5);
  await comeBack(returning, lesson);
  // Had its rival finished sooner, the computer would have finished at once too.
  for (const gap of par) await act(solver, { type: 'slide', gap });
  for (const gap of solveRowByRow(positionOf(returning.snapshot.view.deal, attempt().tiles)))
    if (!attempt().outcome) await act(returning, { type: 'slide', gap });
}

function questionLessons(title, game) {
  const lesson = (names, options, play, more = { bank }) => ({
    game,
    names,
    opening: {
      options: { seed: 'marks', timeScale: 20, ...SHORT_RACE[game], ...options },
      ...more,
    },
    play,
  });
  const two = ['Ana', 'Ben'];
  return {
    [`${title}, ended during a question, and again while paused`]: lesson(
      two,
      { minQuestions: 5 },
      endAll,
    ),
    [`${title}, ended during a question in the race`]: lesson(two, LONG_RACE[game], endAll),
    [`${title}, with a computer seated, a skip, a removal and a walk-out during questions`]: lesson(
      [...two, 'Cy', 'Di'],
      { minQuestions: 14 },
      cutQuestionsShort,
    ),
    [`${title}, with a teacher’s questions answered in many forms`]: lesson(
      two,
      { minQuestions: 100 },
      typeEverything,
    ),
    [`${title}, with questions that run out of time`]: lesson(
      ['Ana'],
      { minQuestions: 2, timeScale: 0.05 },
      letTimeRunOut,
    ),
    ...(game === QUIZ && {
      [`${title}, with every built-in family answered rightly and wrongly`]: lesson(
        two,
        { minQuestions: 48 },
        answerEveryFamily,
        {},
      ),
    }),
  };
}

export const LESSONS = {
  ...questionLessons('Quiz Ladder', QUIZ),
  ...questionLessons('Escape', ESCAPE),
  'Tile Puzzle, with undoing, giving up, and a computer seated for a pupil who comes back': {
    game: PUZZLE,
    names: ['Ana', 'Ben', 'Cy', 'Di'],
    opening: { options: { seed: 'marks', difficulty: 'easy' }, size: 2 },
    play: slideTiles,
  },
};
