// Requests that overlap, as a page's script makes them while the game is still loading.
import { expect } from 'chai';
import * as ui from '../helpers/elements.js';
import { saveAfterThrow, TWO_BEFORE } from '../helpers/matches.js';

/** An element that has only just been put in the page, and so has loaded nothing. */
function justAdded(properties) {
  const game = document.createElement('quiz-ladder-board');
  Object.assign(game, { storage: 'off', seed: 'life', ...properties });
  return document.querySelector('main').appendChild(game);
}

const stateOf = (save) => JSON.parse(save).data.state;
const textOf = (game) => game.shadowRoot.textContent;

describe('a game that is still loading', () => {
  it('starts once, however many starts are waiting', async () => {
    const game = justAdded({ autostart: true });
    await Promise.all([game.start(), game.start(), game.ready]);
    expect(ui.heard('game-start')).to.have.length(1);
  });

  it('ends up with whichever of a start and a restore was asked for last', async () => {
    const saved = saveAfterThrow([TWO_BEFORE.ladder], [1, 1]);
    const restored = justAdded();
    await Promise.all([restored.start(), restored.restore(saved), restored.ready]);
    expect(stateOf(restored.save())).to.deep.equal(stateOf(saved));

    const started = justAdded();
    await Promise.all([started.restore(saved), started.start(), started.ready]);
    expect(started.actions).to.deep.equal([{ type: 'roll', player: 0 }]);
  });

  it('still shows its set-up screen after a restore that fails', async () => {
    const game = justAdded();
    await Promise.all([game.restore('not a save'), game.ready]);
    expect(ui.heard('game-error').map(({ code }) => code)).to.deep.equal(['bad-save']);
    await ui.until(() => textOf(game).includes('Start game'));
  });

  it('deals with the settings as they are once it has loaded', async () => {
    const game = justAdded({ dice: 2 });
    const starting = game.start();
    game.dice = 1;
    await starting;
    expect(stateOf(game.save()).rules.dice).to.equal(1);
  });

  it('is not stopped by the failure of questions that it no longer wants', async () => {
    const game = justAdded({ questions: '/no-such-file.csv' });
    const starting = game.start();
    game.questions = undefined;
    await Promise.all([starting, game.ready]);
    expect(ui.heard('game-error')).to.deep.equal([]);
    expect(ui.heard('game-start')).to.have.length(1);
  });
});

describe('two games in two languages', () => {
  it('each word their own errors and players, whichever acted last', async () => {
    const [spanish, english] = [justAdded({ lang: 'es' }), justAdded({ lang: 'en' })];
    await Promise.all([spanish.start(), english.start()]);
    await Promise.all([spanish.restore('x'), english.restore('x')]);
    expect(ui.heard('game-start').map(({ players }) => players[0])).to.have.members([
      'Jugador 1',
      'Player 1',
    ]);
    expect(() => english.play({ type: 'move' })).to.throw(/is not open now/);
    expect(() => spanish.play({ type: 'move' })).to.throw(/La acción/);
    await Promise.all([spanish.updateComplete, english.updateComplete]);
    expect(textOf(english)).to.contain('This is not a saved Chalkplay game.');
    expect(textOf(spanish)).not.to.contain('This is not');
  });
});
