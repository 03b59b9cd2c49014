import { html, render, type CSSResult } from 'lit';
import { FAMILIES } from '../../engine/questions/catalogue.js';
import { generate } from '../../engine/questions/generate.js';
import { readAnswer } from '../../engine/questions/marking/mark.js';
import { pose, solutionOf } from '../../engine/questions/question.js';
import { Random } from '../../engine/random.js';
import { ENGLISH } from '../../engine/translator.js';
import { yieldToMain } from '../browser/yield-to-main.js';
import { define } from '../define.js';
import { QuestionCard } from './card.js';
import { drawStillFigure } from './figure.js';
import { drawMaths } from './maths.js';

const sample = (wanted: string) =>
  generate(
    FAMILIES.find(({ name }) => name === wanted)!,
    Random.seeded('', 'warm-up'),
    ENGLISH,
  );

function drawSample(family: string, hasFeedback = false) {
  const question = sample(family);
  const feedback = hasFeedback ? { correct: true, solution: solutionOf(question) } : undefined;
  return html`<chalk-question .question=${pose(question)} .feedback=${feedback}></chalk-question>`;
}

/** Each drawing needs a little more code than the last. A page uses each once, and removes it. */
const drawings = [
  () => String(readAnswer('line', 'y = 2x - 1/2', ENGLISH)),
  () => drawMaths('y = 1/2'),
  () => drawStillFigure({ figure: {} }, ENGLISH),
  () => html`<input /><button>0</button>`,
  () => drawSample('function-value'),
  () => drawSample('function-value', true),
  () => drawSample('draw-line'),
];

/**
 * A page's first question takes twice as long to draw as any other, as it loads fonts and compiles
 * code. This does that work ahead, in idle moments, with samples that are never shown.
 */
class WarmUp extends HTMLElement {
  private root?: ShadowRoot;
  private idleCallback?: number;

  connectedCallback() {
    this.scheduleStep();
  }

  disconnectedCallback() {
    if (this.idleCallback) cancelIdleCallback(this.idleCallback);
  }

  private scheduleStep() {
    if (drawings.length && 'requestIdleCallback' in window)
      this.idleCallback = requestIdleCallback(() => this.step());
  }

  /** The first step adopts the card's styles, and each later one lays out one drawing. */
  private async step() {
    if (this.root) await this.layOut(this.root, drawings.shift()?.());
    else {
      this.root = this.attachShadow({ mode: 'closed' });
      const styles = QuestionCard.elementStyles as CSSResult[];
      this.root.adoptedStyleSheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
    }
    if (this.isConnected) this.scheduleStep();
  }

  private async layOut(root: ShadowRoot, drawing: unknown) {
    const container = root.appendChild(document.createElement('div'));
    // It is out of the flow, so that nothing around it moves.
    container.style.cssText =
      'position: fixed; width: 40em; height: 30em; contain: strict; visibility: hidden';
    try {
      render(drawing, container);
      await container.querySelector<QuestionCard>('chalk-question')?.updateComplete;
      await yieldToMain();
      // Measuring forces the layout.
      container.firstElementChild?.getBoundingClientRect();
    } finally {
      container.remove();
    }
  }
}

define('chalk-warm-up', WarmUp);
