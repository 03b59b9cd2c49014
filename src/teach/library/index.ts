import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { drawTextField } from '../../authoring/controls.js';
import { GameForms } from '../../authoring/game-forms.js';
import { takePassedGame } from '../../authoring/passed-game.js';
import { GAMES } from '../../games/index.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { TeachScreen } from '../screen.js';
import { LibraryActions } from './actions.js';
import { drawCards, drawGameCard, drawSetCard, drawUnsavedWork } from './cards.js';
import { EditorLauncher } from './editor-launcher.js';
import type { Subject } from './editor/job.js';
import { libraryStyles } from './styles.js';
import { unsavedWorkOf } from './unsaved.js';
import { LIBRARY } from './wording.js';

/** A library with no more games and sets than this has no search box. */
const FEW = 12;

const SECTIONS = {
  game: {
    title: LIBRARY.games,
    hint: LIBRARY.gamesHint,
    make: LIBRARY.newGame,
    none: LIBRARY.noGames,
  },
  set: { title: LIBRARY.sets, hint: LIBRARY.setsHint, make: LIBRARY.newSet, none: LIBRARY.noSets },
};

/** A teacher's saved games and question sets, which any of their classes can use. */
class Library extends TeachScreen {
  static override styles = libraryStyles;

  @state() private search = '';

  private readonly forms = new GameForms(GAMES);
  private readonly actions = new LibraryActions(this);
  private readonly editor = new EditorLauncher(this, ({ kind, id, setId }, savedId) => {
    void this.actions.focusOn(kind, savedId ?? id ?? setId);
  });

  private get isSearchable(): boolean {
    const { games, sets } = this.context.desk;
    return games.length + sets.length > FEW;
  }

  protected override willUpdate() {
    const { newGame } = this.context;
    if (!newGame) return;
    this.context.newGame = undefined;
    void this.editor.openProject(newGame);
  }

  protected override async firstUpdated() {
    await this.forms.load();
    this.requestUpdate();
    const fromBuilder = await takePassedGame('library');
    if (fromBuilder) await this.editor.openProject(fromBuilder);
  }

  private foundIn<Item extends { title: string }>(items: Item[]): Item[] {
    const query = this.isSearchable ? this.search.trim().toLowerCase() : '';
    return items.filter(({ title }) => title.toLowerCase().includes(query));
  }

  private drawSearch() {
    if (!this.isSearchable) return null;
    const { games, sets } = this.context.desk;
    const count = this.foundIn([...games, ...sets]).length;
    return drawTextField({
      id: 'library-search',
      label: this.t(LIBRARY.search),
      hint: this.search.trim() && this.t(LIBRARY.found, { count }),
      value: this.search,
      change: (words) => (this.search = words),
    });
  }

  private drawSection<Item extends { id: string; title: string }>(
    kind: Subject['kind'],
    items: Item[],
    drawCard: (item: Item) => unknown,
  ) {
    const { title, hint, make, none } = this.t(SECTIONS[kind]);
    return html`<section class="stack saved-${kind}s">
      <div class="spread">
        <div>
          <h3>${title}</h3>
          <p class="soft">${hint}</p>
        </div>
        <div class="buttons">
          <button
            id="new-${kind}"
            class=${kind === 'game' ? 'primary' : ''}
            @click=${() => this.editor.open({ kind })}
          >
            ${icon('plus')}${make}
          </button>
        </div>
      </div>
      ${items.length ? drawCards(this.foundIn(items), drawCard) : html`<div class="empty-state"><p>${none}</p></div>`}
    </section>`;
  }

  protected override render() {
    const { t, forms, editor, actions } = this;
    if (editor.isOpen) return editor.draw();
    const { desk } = this.context;
    const cards = { t, desk, forms, editor, actions };
    return html`<div class="library stack">
      ${drawUnsavedWork(cards, unsavedWorkOf(this.context))} ${this.drawSearch()}
      ${this.drawSection('game', desk.games, (game) => drawGameCard(cards, game))}
      ${this.drawSection('set', desk.sets, (set) => drawSetCard(cards, set))}
    </div>`;
  }
}

define('chalk-library', Library);
