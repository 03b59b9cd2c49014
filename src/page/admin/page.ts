import type { Translator } from '../../engine/translator.js';

/** What each part of the administrator's page is given. */
export interface AdminPage {
  t: Translator;
  /** Calls a route under /admin, in JSON. It throws an error whose message can be shown. */
  call<Answer>(method: string, route: string, body?: object): Promise<Answer>;
  redraw(): void;
}

export const focusOn = (id: string) => document.getElementById(id)?.focus();

/** A press may put another button under the pointer, which a double click must not press. */
export const onSinglePress =
  (act: () => unknown) =>
  ({ detail: clicks }: MouseEvent) =>
    clicks < 2 && act();
