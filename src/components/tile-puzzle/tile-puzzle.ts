import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { GameError } from '../../engine/errors.js';
import { given } from '../../engine/settings.js';
import { dealText, readDeal, SIDES } from '../../engine/tile-puzzle/read-deal.js';
import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import {
  readSettings,
  SEATING,
  type TilePuzzleOptions,
} from '../../engine/tile-puzzle/settings.js';
import { drawCover } from '../../games/tile-puzzle/art/tiles.js';
import { CHALLENGE, CHOICES, TILE_PUZZLE } from '../../games/tile-puzzle/wording.js';
import { GameElement } from '../../runtime/game-element.js';
import { LinkedSetting } from '../../runtime/link/linked-setting.js';
import { withoutTrailingPunctuation } from '../../ui/browser/link-address.js';
import { isOff } from '../../ui/browser/storage.js';
import { SHOWN } from '../../ui/events.js';
import { drawBest } from '../../ui/high-scores/best.js';
import { DIFFICULTY_NAMES } from '../../ui/high-scores/wording.js';
import type { GameKind } from '../../ui/scene.js';
import { localTime } from '../../ui/time-text.js';

const KIND: GameKind<TilePuzzle> = {
  tag: 'tile-puzzle',
  words: TILE_PUZZLE,
  seating: SEATING,
  remembersNames: true,
  choices(options, t) {
    const isOpen = (...names: string[]) => names.every((name) => !given(options, name));
    const difficulty = {
      name: 'difficulty',
      label: t(CHOICES.difficulty),
      options: t(DIFFICULTY_NAMES),
    };
    const mode = { name: 'mode', label: t(CHOICES.mode), options: t(CHOICES.modes), people: 2 };
    return [
      ...(isOpen('difficulty', 'deal', 'par-range') ? [difficulty] : []),
      ...(isOpen('mode') ? [mode] : []),
    ];
  },
  preview(options, seed, t) {
    const { seats, difficulty } = readSettings(options, seed, t);
    return {
      seats,
      drawPicture: () => drawCover(SIDES[difficulty]),
      takesComputers: true,
      asksQuestions: false,
      note: (people) => drawBest({ difficulty, people }, t),
    };
  },
  load: async () => (await import('../../games/tile-puzzle/renderer/index.js')).renderer,
  loadKit: async () => (await import('../../games/tile-puzzle/kit/script.js')).script,
  loadPrediction: async () => (await import('../../engine/tile-puzzle/prediction.js')).prediction,
  loadCompaction: async () => (await import('../../engine/tile-puzzle/compaction.js')).compaction,
};

/**
 * A sliding puzzle of colours, with a solver that knows the fewest moves.
 *
 * @tag tile-puzzle
 *
 * @csspart board - A player's tiles.
 * @csspart target - The pattern to make.
 * @csspart stats - A player's moves and time.
 * @csspart commentary - The words that tell what has just happened.
 * @csspart high-scores - The best score, or the list of them.
 * @csspart replay - The moves played again, at the end.
 */
export class TilePuzzleBoard extends GameElement<TilePuzzle> {
  /** A board of 5×5, 6×6 or 7×7. Without it, the players choose. */
  @property() difficulty?: 'easy' | 'normal' | 'hard';

  /** One fixed deal, as `BOARD/TARGET`. */
  @property() deal?: string;

  /** Gives everyone the day's deal. */
  @property({ type: Boolean }) daily = false;

  /** `off` takes the Hint button away. */
  @property() hints?: string | boolean;

  /** How two people play. Without it, they choose. */
  @property() mode?: 'turns' | 'race';

  /** Deals only puzzles whose par lies in a range, such as `20-25`. */
  @property({ attribute: 'par-range' }) parRange?: string;

  /** @internal */
  override readonly kind = KIND;

  private readonly challenge = new LinkedSetting(
    this,
    'deal',
    () => this.startOver(),
    (text) => this.readChallenge(text),
  );

  private earlierHints?: TilePuzzleOptions['earlierHints'];

  constructor() {
    super();
    this.addEventListener(SHOWN, () => this.noteHints());
  }

  /** @internal */
  get isChallenge(): boolean {
    return !this.deal && (!!this.challenge.pending || this.challenge.isInPlay);
  }

  /** @internal */
  get repeatsDeal(): boolean {
    return this.daily || ['deal', 'seed'].some((name) => given(this, name) !== undefined);
  }

  /** @internal */
  get mayStore(): boolean {
    return !isOff(this.storage);
  }

  /** @internal */
  override get options(): TilePuzzleOptions {
    const { difficulty, hints, mode, parRange, earlierHints } = this;
    const deal = this.deal || this.challenge.pending;
    const daily = this.daily && localTime(Date.now()).slice(0, 10);
    return { ...super.options, difficulty, deal, daily, hints, mode, parRange, earlierHints };
  }

  /** @internal */
  override drawExtras() {
    if (!this.isChallenge) return null;
    return html`<p class="challenge">
      <b>${this.t(CHALLENGE.title)}</b> ${this.t(CHALLENGE.note)}
    </p>`;
  }

  /** A damaged link is named, and the page's usual game is left playable. */
  private readChallenge(text: string): string | undefined {
    if (this.deal) return undefined;
    try {
      // Unlike an invitation, a deal has no use for `-` or `_`.
      return dealText(readDeal(withoutTrailingPunctuation(text.replace(/[-_]/g, ' '))));
    } catch {
      void this.updateComplete.then(() => {
        this.lobby.warn(new GameError('bad-setting', CHALLENGE.damaged));
      });
      return undefined;
    }
  }

  /** Otherwise hints could show a graded deal's solution, to be played again for full marks. */
  private noteHints(): void {
    const view = this.isGraded && this.lobby.session?.table.snapshot.view;
    if (view) this.earlierHints = { deal: view.deal, count: view.attempts[0]!.hints };
  }
}
