// Plays a sprint in a page through its element's public methods, reading the prompts from its save.
import { plainText } from '../../../src/engine/questions/prose.ts';
import { stateIn } from '../../helpers/playing.js';
import * as site from '../../helpers/site.js';
import { GAME } from '../../helpers/sprint-pages.js';

/** Sits out any wait, and makes any move that must be made, and gives the next question's prompt. */
export async function nextPromptIn(page) {
  const isAsking = ({ actions }) => actions[0]?.type === 'answer';
  const game = await page.$(GAME);
  await site.until(async () => {
    await game.evaluate((game) => {
      const action = game.actions.at(-1);
      if (action && action.type !== 'answer') game.play(action);
    });
    return game.evaluate(isAsking);
  }, 'a question');
  return plainText((await stateIn(page)).runners[0].phase.question.prompt);
}

/** Gives whether each answer was marked right. */
export async function answerIn(page, respond, count) {
  const before = (await site.heard(page, 'game-answer')).length;
  for (let answered = 0; answered < count; answered++) {
    const action = { type: 'answer', response: respond(await nextPromptIn(page)) };
    await site.change(page, () => page.$eval(GAME, (game, action) => game.play(action), action));
  }
  return (await site.heard(page, 'game-answer')).slice(before).map(({ correct }) => correct);
}
