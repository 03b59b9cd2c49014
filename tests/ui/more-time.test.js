import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { expectVisibleFocusRings } from '../helpers/contrast.js';
import * as ui from '../helpers/elements.js';
import { stateOf, TWO_BEFORE } from '../helpers/matches.js';
import { SHORT, SHORT_MOVES, slideAll } from '../helpers/tiles.js';

const ADD = 'Add 5 minutes to the game';

async function openExtraTime(game) {
  await ui.press(game, 'Pause', 0);
  await ui.press(game, 'Extra time', 0);
}

describe('extra time, from the pause card', () => {
  it('lengthens one player’s questions, and does not show that later', async () => {
    const game = await ui.gameAfterThrow([TWO_BEFORE.ladder], [1, 1], { computers: 1 });
    await openExtraTime(game);
    expect(ui.findAll(game, '.sheet select')).to.have.length(2);
    await ui.key('Tab');
    await ui.key('End');
    await ui.expectAccessible(game);
    expectVisibleFocusRings(game);
    await ui.press(game, 'Resume');
    expect(stateOf(game).racers.map(({ extraTime }) => extraTime)).to.eql(['unlimited', 1, 1]);

    await openExtraTime(game);
    expect(ui.find(game, '.sheet select').value).to.equal('As before');
    for (const name of ['Resume', 'Move', 'Ladder question']) await ui.press(game, name);
    await ui.wait(300_000);
    expect(ui.heard('game-answer')).to.eql([]);
    expect(game.actions[0].type).to.equal('answer');
  });

  for (const tag of ['quiz-ladder-board', 'escape-board', 'tile-puzzle']) {
    it(`lengthens <${tag}> by five minutes a press, through a reload`, async () => {
      let game = await ui.add(`<${tag} autostart minutes="1" seed="test"></${tag}>`);
      await openExtraTime(game);
      await ui.press(game, ADD, 0);
      await ui.press(game, ADD, 0);
      expect(ui.textOf(game, '.sheet [role=status]')).to.equal('10 minutes added.');
      game = await ui.reopen(game);
      await ui.press(game, 'Resume', 659_000);
      expect(ui.heard('game-end')).to.eql([]);
      await ui.wait(2000);
      await ui.until(() => ui.heard('game-end').length);
      expect(ui.heard('game-end')[0]).to.include({ ms: 660_000 });
    });
  }

  it('leaves the length of a graded game alone', async () => {
    const game = await ui.addGame('autostart');
    game.isGraded = true;
    await openExtraTime(game);
    expect(ui.findAll(game, '.sheet select')).to.have.length(2);
    expect(ui.button(game, ADD)).to.equal(undefined);
  });

  it('is not offered with nothing to lengthen, or once a rival has used the shorter time', async () => {
    const untimed = await ui.add('<escape-board autostart></escape-board>');
    const puzzle = await ui.add(
      `<tile-puzzle autostart players="2" minutes="1" deal="${SHORT}"></tile-puzzle>`,
    );
    if (puzzle.actions[0].type === 'start') puzzle.play({ type: 'start' });
    slideAll(puzzle, SHORT_MOVES, 0);
    await ui.settle();
    for (const game of [untimed, puzzle]) {
      await ui.press(game, 'Pause');
      expect(ui.textOf(game, '.sheet')).to.include('Paused').and.not.include('Extra time');
    }
  });

  it('keeps Resume in reach with four players in a small frame', async () => {
    await setViewport({ width: 600, height: 340 });
    const game = await ui.add('<quiz-ladder-board autostart players="4"></quiz-ladder-board>');
    await openExtraTime(game);
    const bottomOf = (node) => node.getBoundingClientRect().bottom;
    expect(bottomOf(ui.button(game, 'Resume'))).to.be.below(bottomOf(ui.find(game, '.frame')));
  });
});
