import { html } from 'lit';
import { metaFor } from './support/game-story.js';
import { proseStyles } from './support/prose.js';

export default {
  ...metaFor('class-dashboard'),
  title: 'Teachers/Class dashboard',
  component: 'class-dashboard',
  tags: ['autodocs'],
  decorators: [
    (story) =>
      html`${proseStyles}
        <article style="padding-bottom: 0">
          <p>
            <b>Opening a class needs a server,</b> and Storybook has none. You can design a game
            here. To go further, run <code>npm start</code> in Chalkplay’s folder, and put the
            address that it prints in the <code>server</code> control.
          </p>
        </article>
        ${story()}`,
  ],
};

export const SetUp = { args: { server: 'http://127.0.0.1:8000', storage: 'off' } };
