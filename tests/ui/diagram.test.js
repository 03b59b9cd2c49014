import { expect } from 'chai';
import { render } from 'lit';
import { drawProse } from '../../src/ui/question/prose.ts';
import * as ui from '../helpers/elements.js';

const QUESTION = {
  prompt: 'Work out x',
  variables: 'w = 4..9',
  diagram: `point A 0 0; point B [[w]] 0; point C [[w]] 3; shape A B C
    label A B "[[w]] cm"; label B C "<b>x</b>"; right-angle A B C`,
  alt: 'A triangle with a base of [[w]] cm.',
  kind: 'number',
  answer: '3',
};

describe('a diagram', () => {
  it('is drawn once, apart from the words, with its name and with labels that stay text', async () => {
    const game = await ui.add(
      `<quiz-ladder-board pace="sprint" players="1" autostart>
        <script type="application/json">${JSON.stringify([QUESTION])}</script>
      </quiz-ladder-board>`,
    );
    await ui.until(() => ui.find(game, '.figure .diagram'));
    const [diagram, ...others] = ui.findAll(game, '.diagram');
    const [base, side] = [...diagram.querySelectorAll('text')].map(ui.tidy);
    expect([others, ui.textOf(game, '.prompt'), side]).to.eql([[], 'Work out x', '<b>x</b>']);
    const words = `A triangle with a base of ${base}.`;
    expect([diagram.role, diagram.ariaLabel]).to.eql(['img', words]);
    expect(ui.textOf(game, '#spoken-question')).to.contain(words);

    // Firefox's client rectangles leave room for the sharpest corner that a stroke could have.
    const shape = diagram.querySelector('path').getBBox();
    const [below, beside] = [...diagram.querySelectorAll('text')].map((label) => label.getBBox());
    expect(below.y + below.height / 4).to.be.above(shape.y + shape.height);
    expect(beside.x).to.be.above(shape.x + shape.width);
    await ui.expectAccessible(game);
  });

  it('is shown as its words if its shapes cannot be read', async () => {
    const place = document.createElement('p');
    const diagram = { tag: 'diagram', attributes: { shapes: 'line A B' }, children: ['A line.'] };
    render(drawProse(['Look.', diagram]), place);
    await ui.until(() => ui.tidy(place) !== 'Look.');
    expect(ui.tidy(place)).to.equal('Look. A line.');
  });
});
