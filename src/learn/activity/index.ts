import { ActivityPage } from './activity-page.js';

/** Makes the page that a pupil's launch opens. There is no token if its address was opened by itself. */
export const createPage = (token?: string): HTMLElement => new ActivityPage(token);
