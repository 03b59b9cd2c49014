import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Chalkplay', colorSecondary: '#1d4b3e' }),
  // A game takes its height from the window, so the controls go beside it.
  layout: { panelPosition: 'right', rightPanelWidth: 340 },
  layoutCustomisations: {
    showPanel: ({ index, storyId }, isShown) =>
      isShown && !index?.[storyId]?.tags?.includes('no-controls'),
  },
});
