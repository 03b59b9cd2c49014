import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { OwnView } from '../../../engine/sprint/view.js';
import { countInPlace } from '../../../engine/tile-puzzle/board.js';
import { positionOf } from '../../../engine/tile-puzzle/state.js';
import type { PuzzleTrack } from '../../../engine/tile-puzzle/track.js';
import { define } from '../../../ui/define.js';
import { icon } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import type { SprintScene } from '../../../ui/sprint/track-renderer.js';
import '../renderer/board.js';
import type { Push } from '../renderer/gestures.js';
import { screenStyles } from '../renderer/styles.js';
import { drawTargetArea } from '../renderer/target.js';
import { SCREEN } from '../renderer/wording.js';
import { PUZZLE_SPRINT } from './wording.js';

const styles = css`
  chalk-sprint-puzzle {
    display: grid;
    grid-template: 'board target' minmax(0, 1fr) 'board spare' auto / minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.3em 0.5em;
    min-block-size: 0;
  }
  chalk-sprint-puzzle .slot {
    display: grid;
    place-items: center;
    container-type: size;
  }
  chalk-sprint-puzzle .square {
    inline-size: min(100cqi, 100cqb);
  }
  chalk-sprint-puzzle > .slot {
    grid-area: board;
  }
  .spare {
    display: flex;
    flex-wrap: wrap;
    grid-area: spare;
    gap: 0.3em;
    align-items: center;
    justify-content: space-evenly;
  }
  .spare b {
    display: inline-block;
    min-inline-size: 1.6em;
    padding-inline: 0.2em;
    border-radius: 1em;
    background: var(--line);
    font-size: 1.3em;
    text-align: center;
  }
  .spare .some {
    background: var(--gold);
    color: #2a2100;
    animation: pop 0.25s;
  }
  .spare button {
    padding-inline: 0.4em;
  }
  @container chalk (max-width: 539.9px) {
    chalk-sprint-puzzle {
      block-size: clamp(10em, 28vh, 15em);
    }
  }
  @container chalk (min-width: 540px) {
    chalk-sprint-puzzle {
      grid-template: 'board target' minmax(0, 1.3fr) 'board spare' 1fr / minmax(0, 5fr) minmax(
          0,
          2fr
        );
    }
    chalk-sprint-puzzle .target {
      align-self: end;
      inline-size: 100%;
      max-block-size: 100%;
      aspect-ratio: 0.85;
    }
    .spare {
      align-content: start;
      padding-block-start: 0.5em;
    }
  }
`;

/** One pupil's puzzle, with its target and the moves that they have to spend. */
class SprintPuzzle extends LightDomElement {
  static override styles = [screenStyles, styles];

  @property({ attribute: false }) scene!: SprintScene<PuzzleTrack>;
  @property({ attribute: false }) own!: OwnView<PuzzleTrack>;

  private push({ gap, tiles }: Push) {
    const { player } = this.own;
    this.scene.send(
      tiles > 1 ? { type: 'push', gap, tiles, player } : { type: 'slide', gap, player },
    );
  }

  protected override render() {
    const { t, actions, send } = this.scene;
    const { player, track } = this.own;
    const { deal, tiles, solved, spareMoves: moves } = track;
    const undo = actions.find(({ type }) => type === 'undo');
    const count = countInPlace(positionOf(deal, tiles));
    const board = html`<chalk-tiles
      class="square"
      .deal=${deal}
      .tiles=${tiles}
      .label=${t(PUZZLE_SPRINT.board, { number: solved + 1, count, of: deal.target.length })}
      .help=${t(PUZZLE_SPRINT.help)}
      .push=${moves ? (push: Push) => this.push(push) : undefined}
    ></chalk-tiles>`;
    return html`<div class="slot">${keyed(`${player} ${solved}`, board)}</div>
      ${drawTargetArea(deal, t)}
      <div class="spare">
        <p>
          ${keyed(moves, html`<b class=${moves ? 'some' : ''}>${moves}</b>`)}
          ${t(PUZZLE_SPRINT.spare, { moves })}
        </p>
        <button
          data-repeats
          aria-label=${t(SCREEN.undo)}
          title=${t(SCREEN.undo)}
          aria-disabled=${undo ? nothing : 'true'}
          @click=${() => undo && send(undo)}
        >
          ${icon('undo')}
        </button>
      </div>`;
  }
}

define('chalk-sprint-puzzle', SprintPuzzle);
