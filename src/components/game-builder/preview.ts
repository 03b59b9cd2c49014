import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeError } from '../../authoring/settings-form.js';
import { GameError } from '../../engine/errors.js';
import type { GameForm } from '../../games/definition.js';
import { pageOf } from '../../packaging/page.js';
import {
  attributesOf,
  GRADING_NAMES,
  pickSettings,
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

/** The preview waits this long after a change, which is long enough to type a number in. */
const DEBOUNCE_MS = 400;

/** The game as it would be downloaded, in a frame. It starts again when the game changes. */
class Preview extends LightDomElement {
  @property({ attribute: false }) project!: Project;
  @property({ attribute: false }) form?: GameForm;
  @property({ attribute: false }) isGraded = false;

  @state() private shown?: { page: string } | { problem: string };

  /**
   * What the latest preview is made from, by which a change that matters is told from one that does
   * not.
   */
  private source?: { settings: string; own: Project['own']; excerpt: Project['own'] };
  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback() {
    super.connectedCallback();
    this.source = undefined;
    this.requestUpdate('project');
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('project') && !changed.has('isGraded')) return;
    const { project, isGraded, source } = this;
    // The title and the grading have no part in what is shown.
    const ungraded = {
      ...project.settings,
      ...Object.fromEntries(GRADING_NAMES.map((name) => [name, ''])),
    };
    const error = problemWith({ ...project, title: '', settings: ungraded }, isGraded);
    const problem = error && describeError(error, this.t, this.form);
    const settings = JSON.stringify([project.game, problem ?? attributesOf(project, isGraded)]);
    if (source?.settings === settings && source.own === project.own) return;
    const { own } = project;
    const excerpt = source && source.own === own ? source.excerpt : own && excerptOf(own);
    this.source = { settings, own, excerpt };
    clearTimeout(this.timer);
    const show = () => {
      if (problem) this.shown = { problem };
      else void this.showGame({ ...project, own: excerpt }, isGraded);
    };
    this.timer = setTimeout(show, source ? DEBOUNCE_MS : 0);
  }

  /**
   * A quick keyboard user can be inside the old game when the new one replaces it, and keeps the
   * focus.
   */
  protected override update(changed: PropertyValues<this>) {
    const frame = this.querySelector('iframe');
    const hadFocus =
      document.hasFocus() && (this.getRootNode() as ShadowRoot).activeElement === frame;
    super.update(changed);
    if (!frame || !hadFocus || frame.isConnected) return;
    const next = this.querySelector('iframe') ?? this.querySelector('button');
    next?.focus({ preventScroll: true });
  }

  private async showGame(project: Project, isGraded: boolean): Promise<void> {
    const { source } = this;
    try {
      const library = await loadLibrary();
      if (source !== this.source) return;
      const usual = attributesOf(project, isGraded);
      const given = pickSettings(project.settings, Object.keys(project.settings));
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
    // Each game gets a new frame, as loading an old one again would add to the browser's history.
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
    const restart = () => {
      // A copy has a new identity, and so gets a new frame.
      if (this.shown) this.shown = { ...this.shown };
    };
    const count = this.source?.excerpt?.questions.length ?? 0;
    const of = this.project.own?.questions.length ?? 0;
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
