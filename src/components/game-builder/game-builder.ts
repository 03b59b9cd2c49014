import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { takeDrops } from '../../authoring/intake.js';
import { drawDesign, drawMessage, drawStep } from '../../authoring/steps.js';
import { designerStyles } from '../../authoring/styles.js';
import { Workbench } from '../../authoring/workbench.js';
import { FOR_TEACHERS } from '../../i18n/for-teachers.js';
import { isGraded } from '../../packaging/package.js';
import { box } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { routeOf } from './destinations.js';
import { Exporter } from './exporter.js';
import './preview.js';
import { sharingFor } from './reopening.js';
import { drawSharing } from './sharing.js';
import { builderStyles } from './styles.js';
import { BUILDER } from './wording.js';

/**
 * Makes a game with no code, as a SCORM package, one HTML file, or a snippet.
 *
 * @tag game-builder
 * @csspart frame - The whole element.
 * @csspart bar - The title bar.
 * @csspart button - The button that gives the finished game.
 */
export class GameBuilder extends LocalizedElement {
  static override styles = [theme, designerStyles, builderStyles];

  /** The name under which work in progress is kept in this browser, or `off`. */
  @property() storage?: string;

  /** @internal */
  protected override readonly shipped = FOR_TEACHERS;

  private readonly bench = new Workbench(this, sharingFor);
  private readonly exporter = new Exporter(this.bench);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
    takeDrops(this, this.bench);
  }

  /** Resolves once any work in progress has been opened. */
  get ready(): Promise<void> {
    return this.bench.whenOpen();
  }

  protected override render() {
    const { bench } = this;
    const graded = isGraded(routeOf(bench.work));
    const steps = drawDesign(bench, { isGraded: graded });
    return box(
      html`
        <div class="bar" part="bar"><h2 id="title" class="title">${this.t(BUILDER.title)}</h2></div>
        <div class="desk" ?inert=${!bench.isOpen}>
          <div class="design">${steps}</div>
          <chalk-preview
            .form=${bench.form}
            .project=${bench.project}
            .isGraded=${graded}
          ></chalk-preview>
          <div class="sharing">
            ${drawStep(steps.length + 1, this.t(BUILDER.share), drawSharing(bench, this.exporter))}
          </div>
        </div>
        ${drawMessage(bench)}
      `,
      this.t,
    );
  }
}
