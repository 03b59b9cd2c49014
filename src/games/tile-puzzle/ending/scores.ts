import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { dealText } from '../../../engine/tile-puzzle/read-deal.js';
import { linkWith } from '../../../ui/browser/link-address.js';
import '../../../ui/copy-box.js';
import { define } from '../../../ui/define.js';
import { drawHighScores, highScoreStyles } from '../../../ui/high-scores/list.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { leagueOf } from '../renderer/high-scores.js';
import { wasRefused } from '../renderer/shown-deals.js';
import { SCREEN } from '../renderer/wording.js';
import type { PuzzleScene } from '../scene.js';
import { ENDING } from './wording.js';

/** The link that gives a friend the same deal, and the high scores. */
class Scores extends LightDomElement {
  static override styles = [
    highScoreStyles,
    css`
      chalk-tile-scores {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.4em;
        padding: 0.6em 0.3em 0.3em;
      }
      chalk-tile-scores .stakes {
        font-size: 0.9em;
      }
    `,
  ];

  @property({ attribute: false }) scene!: PuzzleScene;

  protected override render() {
    const { view, owner, matchId, isGraded, isRemote } = this.scene;
    if (isGraded || isRemote) return null;
    return html`<chalk-copy
        .text=${linkWith('deal', dealText(view.deal), owner)}
        .name=${this.t(ENDING.link)}
        .label=${this.t(ENDING.challenge)}
      ></chalk-copy>
      ${wasRefused(view.deal, matchId) ? html`<p class="stakes">${this.t(SCREEN.wasShown)}</p>` : null}
      ${drawHighScores(leagueOf(view), this.t, matchId)}`;
  }
}

define('chalk-tile-scores', Scores);
