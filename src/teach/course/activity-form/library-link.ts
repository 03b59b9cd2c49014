import { html } from 'lit';
import { drawTextField } from '../../../authoring/controls.js';
import { FocusMover } from '../../../authoring/focus-mover.js';
import { GameError } from '../../../engine/errors.js';
import { icon } from '../../../ui/icons.js';
import { keepStorageOf, storageOf } from '../../library/unsaved.js';
import type { TeachScreen } from '../../screen.js';
import type { FormHost } from './planner.js';
import { LIBRARY_LINK } from './wording.js';

const TOKEN_IN_LINK = /[#&]teacher=([\w-]+)/;

/** Joins a teacher's library at `/teach` to their account on the platform, by their secret link. */
export class LibraryLink {
  /** It is a secret, so a reload does not keep it. */
  private link = '';
  private problem?: string;
  private isBusy = false;

  constructor(private readonly host: FormHost & TeachScreen) {}

  private show(link: string, problem?: string): void {
    this.link = link;
    this.problem = problem;
    this.host.requestUpdate();
  }

  private async send(): Promise<void> {
    const { context } = this.host;
    const token = TOKEN_IN_LINK.exec(this.link)?.[1];
    if (!token) throw new GameError('bad-setting', LIBRARY_LINK.notALink);
    const storage = storageOf(context);
    await context.call('linkLibrary', { token });
    await context.refresh();
    // The desk now has another owner, and unsaved work must follow it.
    keepStorageOf(context, storage);
  }

  private async submit(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await this.send();
      this.show('');
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.show(this.link, this.host.t(error.phrase));
    } finally {
      this.isBusy = false;
    }
    await new FocusMover(this.host).moveTo('#teacher-link, #library-linked');
  }

  draw() {
    const { t, launch } = this.host;
    if (launch.isLibraryLinked)
      return html`<p id="library-linked" class="soft hint" tabindex="-1">
        ${icon('link')}${t(LIBRARY_LINK.isLinked)}
      </p>`;
    const field = drawTextField({
      id: 'teacher-link',
      label: t(LIBRARY_LINK.label),
      hint: t(LIBRARY_LINK.hint),
      isSecret: true,
      value: this.link,
      problem: this.problem,
      change: (link) => this.show(link),
    });
    const onSubmit = (event: Event) => {
      event.preventDefault();
      void this.submit();
    };
    return html`<details class="library-link">
      <summary class="soft hint">${t(LIBRARY_LINK.offer)}</summary>
      <form class="field-and-button" @submit=${onSubmit}>
        ${field}<button>${t(LIBRARY_LINK.use)}</button>
      </form>
    </details>`;
  }
}
