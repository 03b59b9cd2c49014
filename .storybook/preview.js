import { html } from 'lit';
import { action } from 'storybook/actions';
import '../dist/lib/index.js';
import { ELEMENTS } from '../stories/support/manifest.js';
import ElementPage from './element-page.mdx';

const events = ELEMENTS.flatMap(({ events = [] }) => events.map(({ name }) => name));
for (const name of new Set(events)) {
  document.addEventListener(name, ({ detail }) => action(name)(detail));
}

/** The page around each story follows dark mode, as the elements do. */
function inAPage(story, { globals }) {
  document.documentElement.style.colorScheme = 'light dark';
  return html`<main dir=${globals.dir} style="padding: 8px; background: Canvas">${story()}</main>`;
}

export default {
  decorators: [inAPage],
  initialGlobals: { dir: 'ltr' },
  globalTypes: {
    dir: {
      description: 'The direction of the page',
      toolbar: {
        icon: 'transfer',
        items: [
          { value: 'ltr', title: 'Left to right' },
          { value: 'rtl', title: 'Right to left' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    a11y: { config: { rules: [{ id: 'target-size', enabled: true }] } },
    docs: {
      page: ElementPage,
      story: { inline: false, height: '560px' },
      canvas: { sourceState: 'none' },
    },
    options: {
      storySort: {
        order: [
          'Welcome',
          'A lesson page',
          'Theming',
          'Games',
          ['Sprints', 'Quiz Ladder', 'Escape', 'Tile Puzzle'],
          'Teachers',
          'Companions',
        ],
      },
    },
  },
};
