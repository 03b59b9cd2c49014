import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { findGame } from '../../games/index.js';
import { GAME_TAGS, titleOfGame } from '../../games/names.js';
import { whenText } from '../../i18n/formats.js';
import type { AnyGame } from '../../runtime/game-element.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
import { STANDINGS_CHANGED } from '../../ui/events.js';
import { drawBox } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { drawHighScores, highScoreStyles, LEAGUES } from '../../ui/high-scores/list.js';
import { forgetHighScores, highScores, type HighScore } from '../../ui/high-scores/store.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { outcomeOf } from '../../ui/play/outcome.js';
import '../../ui/results/results.js';
import { forgetResults, keptResults, type Result } from '../../ui/results/store.js';
import { theme } from '../../ui/theme.js';
import { originOf, recordResults } from './recorder.js';
import { winnersStyles } from './styles.js';
import { WINNERS } from './wording.js';

/** All that the board reads of a game. One whose tag is not defined yet has no standings. */
type WatchedGame = Element & Partial<Pick<AnyGame, 'liveStandings' | 'isSprinting'>>;

/**
 * Live standings and kept results: each player's accuracy by topic, the missed questions to review,
 * and a CSV export.
 *
 * @tag winners-board
 * @csspart frame - The whole element.
 * @csspart bar - The title bar.
 * @csspart high-scores - A list of the Tile Puzzle's high scores.
 * @csspart standings - A match's table of players.
 */
export class WinnersBoard extends LocalizedElement {
  static override styles = [theme, winnersStyles, highScoreStyles];

  /** The id of one game. Without it, the board shows every game on the page. */
  @property() for?: string;

  @state() private kept: Result[] = [];
  @state() private isConfirming = false;
  @state() private exportFailed = false;

  private readonly games = new Set<WatchedGame>();
  private listening?: AbortController;

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const reread = () => {
      this.kept = keptResults();
    };
    const watch = (game: Element) => {
      this.games.add(game);
      this.requestUpdate();
    };
    const options = { signal, capture: true };
    recordResults(options, reread);
    document.addEventListener(STANDINGS_CHANGED, (event) => watch(originOf(event)), options);
    // A game in another tab saves after every move, which changes no result.
    const onStorage = ({ key }: StorageEvent) => {
      if (!key?.includes(':save:')) reread();
    };
    addEventListener('storage', onStorage, options);
    (this.getRootNode() as ParentNode).querySelectorAll(GAME_TAGS.join()).forEach(watch);
    reread();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.listening?.abort();
    this.games.clear();
  }

  private showsGame(id: string): boolean {
    return !this.for || id === this.for;
  }

  private showsHighScores(results: Result[]): boolean {
    const named = [...this.games].filter(({ id }) => id === this.for);
    const tags = [...named.map(({ localName }) => localName), ...results.map(({ game }) => game)];
    return !this.for || tags.some((tag) => findGame(tag)?.features.highScores);
  }

  private async export(results: Result[]) {
    try {
      const { resultsCsv } = await import('./csv.js');
      download(this.t(WINNERS.fileName), resultsCsv(results, this.t), CSV_TYPE);
    } catch {
      this.exportFailed = true;
    }
  }

  private clear(results: Result[], scores: HighScore[]) {
    forgetHighScores(scores);
    forgetResults(results);
    this.kept = keptResults();
    this.isConfirming = false;
  }

  private drawLive() {
    return [...this.games].flatMap((element) => {
      const standings = element.liveStandings;
      if (!standings || !element.isConnected || !this.showsGame(element.id)) return [];
      const game = element.localName;
      return html`<div class="match">
        <h3>${this.t(WINNERS.playingNow, { game: titleOfGame(game, this.t) })}</h3>
        <chalk-results
          .result=${{ game, standings, isSprint: element.isSprinting }}
          .game=${findGame(game)}
        ></chalk-results>
      </div>`;
    });
  }

  private drawKept(result: Result, index: number) {
    const when = whenText(result.endedAt, this.t);
    return html`<details class="match" ?open=${index === 0}>
      <summary>
        <b>${outcomeOf(result.standings, result.reason, this.t, result)}</b>
        <span class="soft">${titleOfGame(result.game, this.t)}, ${when}</span>
      </summary>
      <chalk-results .result=${result} .game=${findGame(result.game)}></chalk-results>
    </details>`;
  }

  private drawButtons(results: Result[], scores: HighScore[]) {
    const count = results.length;
    if (this.isConfirming) {
      return html`<p role="alert">
          ${this.t(WINNERS.confirm, { count, scores: Number(scores.length > 0) })}
        </p>
        <button @click=${() => this.clear(results, scores)}>${this.t(WINNERS.delete)}</button>
        <button data-focus @click=${() => (this.isConfirming = false)}>
          ${this.t(WINNERS.keep)}
        </button>`;
    }
    return html`${count ? html`<button @click=${() => this.export(results)}>${this.t(WINNERS.export)}</button>` : null}
      <button data-focus @click=${() => (this.isConfirming = true)}>
        ${this.t(WINNERS.clear)}
      </button>
      ${this.exportFailed ? html`<p role="alert">${this.t(WINNERS.exportFailed)}</p>` : null}`;
  }

  protected override render() {
    const results = this.kept.filter(({ owner }) => this.showsGame(owner));
    const live = this.drawLive();
    const leagues = this.showsHighScores(results) ? LEAGUES : [];
    const scores = leagues.flatMap(highScores);
    const isEmpty = !results.length && !scores.length;
    return drawBox(
      html`
        <div class="bar" part="bar"><h2 id="title" class="title">${this.t(WINNERS.title)}</h2></div>
        <div class="results">
          ${live}
          ${scores.length ? html`<div class="match leagues">${leagues.map((each) => drawHighScores(each, this.t))}</div>` : null}
          ${repeat(
            results,
            ({ matchId }) => matchId,
            (result, index) => this.drawKept(result, index),
          )}
          ${isEmpty ? null : html`<footer class="buttons">${this.drawButtons(results, scores)}</footer>`}
          ${isEmpty && !live.length ? html`<p class="soft">${this.t(WINNERS.empty)}</p>` : null}
        </div>
      `,
      this.t,
    );
  }
}
