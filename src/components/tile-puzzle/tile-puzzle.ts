import { html } from 'lit';
import { GameError } from '../../engine/errors.js';
import { dealText, readDeal } from '../../engine/tile-puzzle/read-deal.js';
import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import type { TilePuzzleOptions } from '../../engine/tile-puzzle/settings.js';
import { tilePuzzleDefinition } from '../../games/tile-puzzle/definition.js';
import { CHALLENGE } from '../../games/tile-puzzle/wording.js';
import { propertiesFor } from '../../runtime/attributes.js';
import { LinkedSetting } from '../../runtime/link/linked-setting.js';
import { QuestionGameElement } from '../../runtime/question-game-element.js';
import { withoutTrailingPunctuation } from '../../ui/browser/link-address.js';
import { STANDINGS_CHANGED } from '../../ui/events.js';
import { loadReporter } from '../lms-reporter/load.js';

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
 * @csspart players - The leaders, in a sprint.
 * @csspart question - The question card.
 * @csspart answer - The field for a typed answer.
 * @csspart choice - Each answer to choose from.
 * @csspart check - The Check button.
 * @csspart feedback - The verdict, the answer and the working.
 */
export class TilePuzzleBoard extends QuestionGameElement<TilePuzzle> {
  static override properties = propertiesFor(tilePuzzleDefinition.options);

  /** A board of 5×5, 6×6 or 7×7. Without it, the players choose. */
  declare difficulty?: 'easy' | 'normal' | 'hard';

  /** One fixed deal, as `BOARD/TARGET`. */
  declare deal?: string;

  /** Gives everyone the day's deal. */
  daily = false;

  /** `off` takes the Hint button away. */
  declare hints?: string | boolean;

  /** How two people play. Without it, they choose. */
  declare mode?: 'turns' | 'race';

  /** Deals only puzzles whose par lies in a range, such as `20-25`. */
  declare parRange?: string;

  private readonly challenge = new LinkedSetting(
    this,
    tilePuzzleDefinition.features.link!,
    () => this.startOver(),
    (text) => this.readChallenge(text),
  );

  private earlierHints?: TilePuzzleOptions['earlierHints'];

  constructor() {
    super(tilePuzzleDefinition, loadReporter);
    this.addEventListener(STANDINGS_CHANGED, () => this.noteHints());
  }

  /** @internal */
  override get options(): TilePuzzleOptions {
    const deal = this.deal || this.challenge.pending;
    return { ...super.options, deal, earlierHints: this.earlierHints };
  }

  /** @internal */
  drawExtras() {
    if (this.deal || !(this.challenge.pending || this.challenge.isInPlay)) return null;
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
        this.errors.warn(new GameError('bad-setting', CHALLENGE.damaged));
      });
      return undefined;
    }
  }

  /** Otherwise hints could show a graded deal's solution, to be played again for full marks. */
  private noteHints(): void {
    const view = this.isGraded && !this.isSprinting && this.lifeCycle.session?.driver.snapshot.view;
    if (view) this.earlierHints = { deal: view.deal, count: view.attempts[0]!.hints };
  }
}
