import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawRadioCards, drawTextField, type RadioCard } from '../../../authoring/controls.js';
import { FocusMover } from '../../../authoring/focus-mover.js';
import type { GameForms } from '../../../authoring/game-forms.js';
import type { SavedGame } from '../../../protocol/classes/records.js';
import { icon } from '../../../ui/icons.js';
import { HOMEWORK } from '../../homework/wording.js';
import type { EditorLauncher } from '../../library/editor-launcher.js';
import { describeGame } from '../../library/saved-game.js';
import { LIBRARY, SAVED_GAME } from '../../library/wording.js';
import type { TeachScreen } from '../../screen.js';
import type { Planner } from './planner.js';
import { ACTIVITY_FORM } from './wording.js';

/** How many saved games are shown at first, and how many each press of Show more adds. */
const ROWS = { first: 4, more: 20 };

/** The saved games and the built-in topics are one group of radio buttons. */
export const RADIO_NAME = 'activity-game';

/** Finds the radio button of a game, or with no id the first of all. */
export const radioOf = (id?: string) =>
  `[name=${RADIO_NAME}]${id ? `[value="${CSS.escape(id)}"]` : ''}`;

/** Offers the teacher's saved games as radio buttons. */
export class GameChooser {
  private search = '';
  private shownCount = ROWS.first;

  constructor(
    private readonly host: TeachScreen,
    private readonly planner: Pick<Planner, 'pick'>,
    private readonly forms: GameForms,
    private readonly editor: Pick<EditorLauncher, 'open'>,
  ) {}

  private get isSearchable(): boolean {
    return this.host.context.desk.games.length > ROWS.first;
  }

  private get found(): SavedGame[] {
    const query = this.isSearchable ? this.search.trim().toLowerCase() : '';
    return this.host.context.desk.games.filter(({ title }) => title.toLowerCase().includes(query));
  }

  private setSearch(words: string): void {
    this.search = words;
    this.shownCount = ROWS.first;
    this.host.requestUpdate();
  }

  private showMore(next: SavedGame): void {
    this.shownCount += ROWS.more;
    this.host.requestUpdate();
    void new FocusMover(this.host).moveTo(radioOf(next.id));
  }

  private drawCards(cards: RadioCard[], chosen = '') {
    const legend = this.host.t(ACTIVITY_FORM.games);
    const choose = (id: string) => this.planner.pick(id);
    return drawRadioCards({ name: RADIO_NAME, legend, look: 'rows', chosen, cards, choose });
  }

  private drawSearch() {
    const { t } = this.host;
    if (!this.isSearchable) return null;
    return drawTextField({
      id: 'game-search',
      label: t(ACTIVITY_FORM.search),
      hint: this.search.trim() && t(LIBRARY.found, { count: this.found.length }),
      value: this.search,
      change: (words) => this.setSearch(words),
    });
  }

  private cardOf(game: SavedGame): RadioCard {
    const { t, context } = this.host;
    const form = this.forms.get(game.game);
    return {
      value: game.id,
      title: html`<bdi>${game.title}</bdi>`,
      note: describeGame(context.desk, game, t).join(' · '),
      picture: guard([form], () => form?.drawThumbnail(t)),
    };
  }

  draw(pickedId?: string) {
    const { t, context } = this.host;
    const { found, shownCount, editor } = this;
    const picked = context.desk.games.find(({ id }) => id === pickedId);
    // The game that is picked stays in sight, whatever is searched for.
    const shown = new Set([...found.slice(0, shownCount), ...(picked ? [picked] : [])]);
    const rest = found.filter((game) => !shown.has(game));
    const cards = [...shown].map((game) => this.cardOf(game));
    const more = html`<button @click=${() => this.showMore(rest[0]!)}>
      ${t(HOMEWORK.showMore, { count: rest.length })}
    </button>`;
    const edit = html`<button @click=${() => editor.open({ kind: 'game', id: pickedId })}>
      ${t(ACTIVITY_FORM.editPicked)}
    </button>`;
    return html`<section class="stack saved-games">
      <div class="spread">
        <h3>${t(ACTIVITY_FORM.games)}</h3>
        <button id="make-game" @click=${() => editor.open({ kind: 'game' })}>
          ${icon('plus')}${t(SAVED_GAME.make)}
        </button>
      </div>
      ${context.desk.games.length ? null : html`<p class="soft hint">${t(ACTIVITY_FORM.noGames)}</p>`}
      ${this.drawSearch()} ${cards.length ? this.drawCards(cards, pickedId) : null}
      ${rest.length || picked ? html`<div class="buttons quiet">${rest.length ? more : null} ${picked && edit}</div>` : null}
    </section>`;
  }
}
