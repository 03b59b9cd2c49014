// The screens that are downloaded only when a teacher first goes to them.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ClassDetails } from '../protocol/classes/records.js';
import type { ClassTab, TeachContext } from './context.js';

export type ScreenName = ClassTab | 'library' | 'play' | 'game';

interface Screen {
  load(): Promise<unknown>;
  draw(context: TeachContext, details?: ClassDetails): unknown;
}

export const SCREENS: Record<ScreenName, Screen> = {
  play: {
    load: () => import('./quick-game/index.js'),
    draw: (context) => html`<chalk-play-now .context=${context}></chalk-play-now>`,
  },
  game: {
    load: () => import('../components/class-dashboard/index.js'),
    draw: ({ place }) =>
      html`<class-dashboard
        server="."
        .projectsSprints=${true}
        .opensOnForm=${place.screen === 'game' && !!place.isPlanning}
      ></class-dashboard>`,
  },
  library: {
    load: () => import('./library/index.js'),
    draw: (context) => html`<chalk-library .context=${context}></chalk-library>`,
  },
  homework: {
    load: () => import('./homework/index.js'),
    draw: (context, details) =>
      html`<chalk-homework .context=${context} .details=${details}></chalk-homework>`,
  },
  live: {
    load: () => import('./live/index.js'),
    // A live room is entered with the token, so a new link needs a new connection.
    draw: (context, details) =>
      keyed(context.token, html`<chalk-live .context=${context} .details=${details}></chalk-live>`),
  },
  reports: {
    load: () => import('./reports/index.js'),
    draw: (context, details) =>
      html`<chalk-reports .context=${context} .details=${details}></chalk-reports>`,
  },
  pupils: {
    load: () => import('./pupils/index.js'),
    draw: (context, details) =>
      html`<chalk-pupils .context=${context} .details=${details}></chalk-pupils>`,
  },
  settings: {
    load: () => import('./settings/index.js'),
    draw: (context, details) =>
      html`<chalk-settings .context=${context} .details=${details}></chalk-settings>`,
  },
};
