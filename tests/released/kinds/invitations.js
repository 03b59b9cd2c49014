// A game of Escape that was joined by an invitation, and is opened again by the same link.
import { invitationIn } from '../../helpers/links.js';
import * as site from '../../helpers/site.js';

const ATTRIBUTES = {
  'an invited game': '',
  'an invited game under a named save': 'storage="week one"',
};

async function lessonWith(name, { hash = '', local = {} } = {}) {
  const page = await site.visit('');
  const markup = `<escape-board seed="call" players="Ana, Ben" ${ATTRIBUTES[name]}></escape-board>`;
  await page.evaluate(
    (markup, hash, local) => {
      Object.assign(localStorage, local);
      history.replaceState(null, '', `/course/lesson?id=7${hash}`);
      document.body.append(document.createRange().createContextualFragment(markup));
    },
    markup + site.MODULE,
    hash,
    local,
  );
  return page;
}

/** The line for the chat holds the move that was made, and a checksum of the whole board. */
async function lineIn(page) {
  const field = await site.find(page, '[aria-label="Your line for the chat"]');
  return field.evaluate(({ value }) => value);
}

export async function make() {
  const samples = {};
  for (const name of Object.keys(ATTRIBUTES)) {
    const { hash } = new URL(await invitationIn(await lessonWith(name)));
    const guest = await lessonWith(name, { hash });
    await site.press(guest, 'I am Ana');
    await guest.$eval('escape-board', (game) => {
      game.play({ type: 'roll' });
      game.play(game.actions[0]);
    });
    const holds = await lineIn(guest);
    const local = await guest.evaluate(() => ({ ...localStorage }));
    samples[name] = { holds, stored: { hash, local } };
  }
  return samples;
}

export async function open(stored, name) {
  const guest = await lessonWith(name, stored);
  await site.press(guest, 'I am Ana');
  return lineIn(guest);
}
