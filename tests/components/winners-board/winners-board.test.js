import { expect } from 'chai';
import * as ui from '../../helpers/elements.js';

const addBoard = (attributes = '') => ui.add(`<winners-board ${attributes}></winners-board>`);
const rowsOf = (board) =>
  ui
    .findAll(board, 'tbody tr')
    .map((row) => [...row.cells].map((cell) => ui.tidy(cell.querySelector('bdi') ?? cell)));

async function finishGame(id, correct) {
  const game = await ui.gameAsking('snake', { topics: 'reflect-in-axis' });
  game.id = id;
  const prompt = ui.textOf(game, '.prompt');
  await ui.answerByMouse(game, correct);
  for (const name of ['To main page', 'Pause', 'End game', 'End the game', 'Play again'])
    await ui.press(game, name);
  game.remove();
  return prompt;
}

describe('<winners-board>', () => {
  it('says when it has nothing to show', async () => {
    expect(ui.textOf(await addBoard())).to.include('No game has finished');
  });

  it('follows the game named by for, even one added later', async () => {
    const board = await addBoard('for="second"');
    await ui.addGame('autostart players="Other"');
    const game = await ui.addGame('autostart id="second"');
    for (const name of ['Roll dice', 'Move']) await ui.press(game, name);
    const { points } = ui.heard('game-score')[0];
    expect(rowsOf(board).map((row) => row.slice(0, 3))).to.eql([
      ['1', 'Ana', `${points}`],
      ['2', 'Ben', '0'],
    ]);
  });

  it('shows kept results with no game on the page: topics, and missed questions', async () => {
    const prompt = await finishGame('a', false);
    const board = await addBoard();
    expect(rowsOf(board)[0]).to.eql(['1', 'Ana', '25', '0%']);
    expect(ui.textOf(board, '.topic')).to.match(/Cartesian coordinates\s*0 of 1/);
    await ui.press(board, 'Review 1 missed question');
    expect(ui.textOf(board, '.missed'))
      .to.include(prompt)
      .and.match(/You said\s*\(77,77\).*Answer.*Working/);
    await ui.expectAccessible(board);
  });

  it('clears only its own results, and only after asking', async () => {
    await finishGame('a', true);
    await finishGame('b', true);
    const board = await addBoard('for="a"');
    for (const name of ['Clear results', 'Keep']) await ui.press(board, name);
    expect(ui.findAll(board, '.match')).to.have.length(1);
    for (const name of ['Clear results', 'Delete']) await ui.press(board, name);
    expect(ui.findAll(board, '.match')).to.have.length(0);
    expect(ui.findAll(await addBoard(), '.match')).to.have.length(1);
  });

  it('keeps results that it only hears as events, and passes over a damaged one', async () => {
    const board = await addBoard();
    const fire = (name, detail) =>
      document.dispatchEvent(new CustomEvent(name, { detail: { game: 'elsewhere', ...detail } }));
    const question = { id: 'q', topic: 'Rivers', level: 'basic', prompt: 'Longest?' };
    const standings = [{ player: 0, name: 'Dee', rank: 1, points: 7, score: 0 }];
    for (const matchId of ['one', 'two']) {
      fire('game-answer', { matchId, player: 0, question, response: '2', correct: false });
      fire('game-end', { matchId, reason: 'won', ms: 1, standings });
    }
    localStorage.setItem(localStorage.key(0), '{"chalkplay"');
    const reopened = await ui.reopen(board);
    expect(rowsOf(reopened)).to.eql([['1', 'Dee', '7', '0%']]);
    expect(ui.textOf(reopened)).to.include('Rivers').and.include('Longest?');
  });
});
