import { html } from 'lit';
import { property } from 'lit/decorators.js';
// The builder always shows the topics, so it does not wait to download them.
import '../../authoring/built-in/topic-browser.js';
import { drawMessageBar } from '../../authoring/message-bar.js';
import { drawDesignSteps, drawStep } from '../../authoring/steps.js';
import { authoringStyles } from '../../authoring/styles.js';
import { Workbench } from '../../authoring/workbench.js';
import { FOR_TEACHERS } from '../../i18n/for-teachers.js';
import { isGraded } from '../../packaging/package.js';
import { drawBox } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { routeOf } from './destinations.js';
import { Exporter } from './exporter.js';
import { FilesAddress } from './files-address.js';
import { isLtiOffered } from './lti-offer.js';
import './preview.js';
import { sharingFor } from './reopening.js';
import { drawServerOffer } from './server-offer.js';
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
  static override styles = [theme, authoringStyles, builderStyles];

  /** The name under which work in progress is kept in this browser, or `off`. */
  @property() storage?: string;

  /** @internal */
  protected override readonly shipped = FOR_TEACHERS;

  private readonly workbench = new Workbench(this, sharingFor);
  private readonly exporter = new Exporter(this.workbench);
  private readonly files = new FilesAddress(this, this.workbench);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
    this.workbench.importer.acceptDrops(this);
  }

  /** Resolves once any work in progress has been opened. */
  get ready(): Promise<void> {
    return this.workbench.whenOpen();
  }

  protected override render() {
    const { t, workbench } = this;
    const graded = isGraded(routeOf(workbench.draft.design));
    const steps = drawDesignSteps(workbench, { isGraded: graded });
    return drawBox(
      html`
        <div class="bar" part="bar"><h2 id="title" class="title">${t(BUILDER.title)}</h2></div>
        <div class="desk" ?inert=${!workbench.isOpen}>
          <div class="design">${steps}</div>
          <chalk-preview
            .form=${workbench.form}
            .project=${workbench.draft.project}
            .isGraded=${graded}
          ></chalk-preview>
          <div class="sharing">
            ${drawStep(steps.length + 1, t(BUILDER.share), [drawServerOffer(workbench), drawSharing(workbench, this.exporter, this.files, isLtiOffered(this))])}
          </div>
        </div>
        ${drawMessageBar(workbench)}
      `,
      t,
    );
  }
}
