import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { explain } from '../../authoring/settings-form.js';
import { GameError } from '../../engine/errors.js';
import type { GameForm } from '../../games/definition.js';
import { pageOf } from '../../packaging/page.js';
import {
  among,
  attributesOf,
  GRADING,
  problemWith,
  type Project,
} from '../../packaging/project.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { WORDING } from '../../ui/wording.js';
import { excerptOf } from './excerpt.js';
import { loadLibrary } from './load-library.js';
import { BUILDER } from './wording.js';

/** Long enough to type a number in. */
const SETTLE_MS = 400;

/** The game as it would be downloaded, in a frame. It starts again when the game changes. */
class Preview extends LightDomElement {
  @property({ attribute: false }) project!: Project;
  @property({ attribute: false }) form?: GameForm;
  @property({ attribute: false }) isGraded = false;

  @state() private shown?: { page: string } | { problem: string };

  private made?: { settings: string; own: unknown; excerpt?: Project['own'] };
  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback() {
    super.connectedCallback();
    this.made = undefined;
    this.requestUpdate('project');
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('project') && !changed.has('isGraded')) return;
    const { project, isGraded, made } = this;
    // The title and the grading have no part in what is shown.
    const ungraded = {
      ...project.settings,
      ...Object.fromEntries(GRADING.map((name) => [name, ''])),
    };
    const trouble = problemWith({ ...project, title: '', settings: ungraded }, isGraded);
    const problem = trouble && explain(trouble, this.t, this.form);
    const settings = JSON.stringify([project.game, problem ?? attributesOf(project, isGraded)]);
    if (made?.settings === settings && made.own === project.own) return;
    const own = project.own;
    const excerpt = made && made.own === own ? made.excerpt : own && excerptOf(own);
    this.made = { settings, own, excerpt };
    clearTimeout(this.timer);
    const show = () =>
      problem ? (this.shown = { problem }) : void this.make({ ...project, own: excerpt }, isGraded);
    this.timer = setTimeout(show, made ? SETTLE_MS : 0);
  }

  /** A quick keyboard is inside the old game before the new one replaces it, and must keep its place. */
  protected override update(changed: PropertyValues<this>) {
    const frame = this.querySelector('iframe');
    const hadFocus =
      document.hasFocus() && (this.getRootNode() as ShadowRoot).activeElement === frame;
    super.update(changed);
    if (!frame || !hadFocus || frame.isConnected) return;
    const next = this.querySelector('iframe') ?? this.querySelector('button');
    next?.focus({ preventScroll: true });
  }

  private async make(project: Project, isGraded: boolean): Promise<void> {
    const { made } = this;
    try {
      const library = await loadLibrary();
      if (made !== this.made) return;
      const usual = attributesOf({ ...project, settings: {} }, isGraded);
      const given = among(project.settings, Object.keys(project.settings));
      const settings = { ...usual, ...given, storage: 'off' };
      this.shown = { page: pageOf({ ...project, settings }, library, this.t) };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.shown = { problem: this.t(error.phrase) };
    }
  }

  /** A file that is dropped on the frame would otherwise open in place of it. */
  private passDrops({ target }: Event): void {
    for (const name of ['dragover', 'dragleave', 'drop'] as const) {
      (target as HTMLIFrameElement).contentWindow?.addEventListener(name, (event) => {
        const init = { dataTransfer: event.dataTransfer, bubbles: true, composed: true };
        const isTaken = !this.dispatchEvent(new DragEvent(name, { ...init, cancelable: true }));
        if (isTaken) event.preventDefault();
      });
    }
  }

  private drawScreen() {
    const { shown } = this;
    if (!shown) return html`<p class="soft">${this.t(WORDING.loading)}</p>`;
    if ('problem' in shown) return html`<p>${shown.problem}</p>`;
    // A new frame each time, as loading an old one again would add to the browser's history.
    return keyed(
      shown,
      html`<iframe
        title=${this.t(BUILDER.preview)}
        allowfullscreen
        .srcdoc=${shown.page}
        @load=${this.passDrops}
      ></iframe>`,
    );
  }

  protected override render() {
    const restart = () => (this.shown &&= { ...this.shown });
    const [count = 0, of = 0] = [this.made?.excerpt, this.project.own].map(
      (each) => each?.questions.length,
    );
    return html`<section aria-labelledby="preview-title">
      <header>
        <h3 id="preview-title">${this.t(BUILDER.preview)}</h3>
        <button @click=${restart}>${icon('again')}${this.t(BUILDER.restart)}</button>
      </header>
      <div class="stage">${this.drawScreen()}</div>
      ${count < of ? html`<p class="soft hint">${this.t(BUILDER.excerpt, { count, of })}</p>` : null}
    </section>`;
  }
}

define('chalk-preview', Preview);
