import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import sinon from 'sinon';
import { screenOf } from '../../src/runtime/kit/game-screen.ts';
import { isCelebrated } from '../../src/ui/play/outcome.ts';
import { seal, unseal } from '../../src/engine/save.ts';
import { pageName } from '../../src/ui/browser/storage.ts';
import * as ui from '../helpers/elements.js';
import { saveAfterThrow } from '../helpers/matches.js';
import { puzzleStateOf, SHORT, slideAll } from '../helpers/tiles.js';

const PUZZLE = `<tile-puzzle autostart deal="${SHORT}"`;
const addShort = (attributes) => ui.add(`${PUZZLE} ${attributes}></tile-puzzle>`);
const rowsOf = (element) =>
  ui.findAll(element, '.podium tr').map((row) => [...row.cells].slice(2).map(ui.tidy));

const LADDER = 'quiz-ladder-board';

describe('the end of a game', () => {
  const solve = (moves, seat) => (game) => slideAll(game, moves, seat);
  const giveUp = (game) => game.play({ type: 'give-up' });
  const ENDINGS = [
    ['a good score', '', solve('UUU'), 'Well done, Ana!', true],
    ['a low score', '', solve('LRLRLRUUU'), 'Ana finished, with a score of 33%.', false],
    ['giving up', '', giveUp, 'The game was ended early.', false],
    ['running out of time', 'minutes="0.5"', () => ui.wait(30_000), 'Time ran out.', false],
    ['losing to a computer', 'computers="1"', giveUp, 'Computer 1 wins!', false],
    ['a low score that passes', '', solve('LRLRLRUUU'), 'Well done, Ana!', true, 30],
    [
      'a good score that fails',
      '',
      solve('LRUUU'),
      'Ana finished, with a score of 60%. In this game, Ana did not reach the pass mark of 70%.',
      false,
      70,
    ],
  ];

  for (const [name, attributes, act, words, isPraised, passMark] of ENDINGS) {
    it(`is ${isPraised ? '' : 'not '}celebrated after ${name}`, async () => {
      const game = await addShort(`players="Ana" ${attributes}`);
      const board = await ui.add('<winners-board></winners-board>');
      game.passMark = passMark;
      // A browser plays no sound before the first press.
      for (const name of ['Pause', 'Resume']) await ui.press(game, name, 400);
      await ui.until(() => puzzleStateOf(game).par);
      const tones = sinon.spy(OscillatorNode.prototype, 'start');
      await act(game);
      await ui.settle();
      // Of the puzzle's sounds, only the victory tune has this wave.
      const hasTune = tones.thisValues.some(({ type }) => type === 'triangle');
      expect([!!ui.find(game, '.cup'), hasTune]).to.eql([isPraised, isPraised]);
      expect([ui.textOf(game, '.outcome'), ui.textOf(board, 'summary b')]).to.eql([words, words]);
      expect(ui.textOf(game, '.unseen[role=status]').endsWith(words)).to.equal(true);
      expect(screenOf(game).lines[0] === 'Ana wins!').to.equal(isPraised);
    });
  }

  it('is celebrated on the winner’s device alone, and never when the time ran out', () => {
    const standings = [1, 0].map((player, place) => ({ player, rank: place + 1, score: 1 }));
    const onDevices = (reason) => [0, 1].map((seat) => isCelebrated(standings, reason, { seat }));
    expect([onDevices('won'), onDevices('time')]).to.eql([
      [false, true],
      [false, false],
    ]);
  });

  for (const tag of ['quiz-ladder-board', 'escape-board']) {
    it(`has no cup when ${tag} is ended early`, async () => {
      const game = await ui.add(`<${tag} autostart players="Ana, Ben"></${tag}>`);
      for (const name of ['Pause', 'End game', 'End the game']) await ui.press(game, name);
      expect(ui.textOf(game, '.outcome')).to.include('ended early');
      expect(ui.find(game, '.cup')).to.equal(null);
    });
  }

  for (const [winner, players] of [
    ['Ben', { players: ['Ana', 'Ben'] }],
    ['Computer 1', { players: ['Ana'], computers: 1 }],
  ]) {
    it(`has a cup only for a person, when ${winner} reaches 100`, async () => {
      const saved = unseal(
        LADDER,
        saveAfterThrow([1, 98], [1, 1], { ...players, minQuestions: 0 }),
      );
      saved.state.turn = 1;
      const game = await ui.addGame('autostart');
      await game.restore(seal(LADDER, saved));
      if (game.actions.length) game.play({ type: 'move' });
      await ui.wait(5000);
      expect(ui.textOf(game, '.outcome')).to.equal(`${winner} wins!`);
      expect(!!ui.find(game, '.cup')).to.equal(winner === 'Ben');
    });
  }
});

describe('a race’s table', () => {
  it('shows the moves and times that decided it, here and on the Winners board', async () => {
    const game = await addShort('players="Alexandra, Ben" mode="race"');
    const board = await ui.add('<winners-board></winners-board>');
    slideAll(game, 'LRUUU', 1);
    await ui.wait(300_000);
    slideAll(game, 'UUU', 0);
    await ui.until(() => puzzleStateOf(game).par);
    await ui.settle();
    const [winner, loser] = ui.heard('game-end')[0].standings;
    expect(winner.points).to.be.below(loser.points);
    const rows = [
      ['Moves', 'Time', 'Score'],
      ['3', '5:00', '100%'],
      ['5', '0:00', '60%'],
    ];
    expect([rowsOf(game), rowsOf(board)]).to.eql([rows, rows]);
    expect(ui.find(game, '.cup')).not.to.equal(null);
    await setViewport({ width: 320, height: 568 });
    const linesOfNames = ui.findAll(game, '.podium tbody bdi').map(({ firstChild, lastChild }) => {
      const range = new Range();
      range.setStartBefore(firstChild);
      range.setEndAfter(lastChild);
      return range.getClientRects().length;
    });
    expect(linesOfNames).to.eql([1, 1]);
  });

  it('explains a win by less than a second, and counts no moves for someone who gave up', async () => {
    const close = await addShort('players="Ana, Ben" mode="race"');
    const lopsided = await addShort('players="Cy, Di" mode="race"');
    for (const game of [close, lopsided]) slideAll(game, 'UUU', 0);
    await ui.wait(200);
    slideAll(close, 'UUU', 1);
    lopsided.play({ type: 'give-up', player: 1 });
    await ui.until(() => puzzleStateOf(close).par && puzzleStateOf(lopsided).par);
    await ui.settle();
    expect(ui.textOf(close, 'caption')).to.include('less than a second');
    expect(ui.textOf(lopsided, 'caption')).not.to.include('less than a second');
    expect(rowsOf(lopsided)[2]).to.eql(['Not finished', '0%']);
  });

  it('shows points for a stored result that has no figures', async () => {
    const standings = ['Ana', 'Ben'].map((name, player) => ({
      name,
      player,
      rank: player + 1,
      points: 900 - player,
      score: 1,
    }));
    const review = standings.map(() => ({ topics: [], missed: [] }));
    const result = {
      game: 'tile-puzzle',
      matchId: 'm',
      owner: '',
      endedAt: 0,
      reason: 'won',
      ms: 1,
    };
    const sealed = seal('result', { ...result, standings, review });
    localStorage.setItem(`chalkplay:result:${pageName()}:m`, sealed);
    const board = await ui.add('<winners-board></winners-board>');
    expect(rowsOf(board).map(([first]) => first)).to.eql(['Points', '900', '899']);
  });
});
