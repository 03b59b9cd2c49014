import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import type { SurvivorView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { define } from '../../../ui/define.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { emblem, type Emblem } from '../art/outcomes.js';
import { CARDS, SCREEN } from '../renderer/wording.js';

function drawHolding(name: Emblem, t: Translator, turns?: number) {
  const title = t(name === 'miss' ? SCREEN.misses : CARDS[name][0]);
  const label = turns ? t(SCREEN.turnsOf, { name: title, turns }) : title;
  return html`<span class="holding ${name}" role="img" aria-label=${label} title=${label}
    >${emblem(name)}${turns}</span
  >`;
}

/** Shows the emblems of what one player holds, with the turns left for any that run out. */
class Holdings extends LightDomElement {
  static override styles = css`
    .holding {
      display: flex;
      align-items: center;
      padding: 0.1em 0.15em;
      border-radius: 0.35em;
      background: #d3efd6;
      color: #0f4a24;
      font-size: 0.8em;
      font-weight: 700;
    }
    .holding .icon {
      stroke-width: 1.8;
    }
    .holding.miss {
      background: #ffdcd4;
      color: #7d141a;
    }
  `;

  @property({ attribute: false }) survivor!: SurvivorView;

  protected override render() {
    const { gear, food, water, misses } = this.survivor;
    const kept = (['horse', 'weapon'] as const).filter((each) => this.survivor[each]);
    const counted = [
      ['food', food],
      ['water', water],
      ['miss', misses],
    ] as const;
    return [
      [...gear, ...kept].map((each) => drawHolding(each, this.t)),
      counted.map(([each, turns]) => (turns ? drawHolding(each, this.t, turns) : null)),
    ];
  }
}

define('chalk-holdings', Holdings);
