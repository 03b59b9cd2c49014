import { html, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { FocusMover } from '../../authoring/focus-mover.js';
import { unpredictableText } from '../../engine/random.js';
import type { Project } from '../../packaging/project.js';
import { loadCode } from '../../runtime/game-loader.js';
import { keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { WORDING } from '../../ui/wording.js';
import type { TeachScreen } from '../screen.js';
import type { EditorJob, Subject } from './editor/job.js';
import { keepStorageOf, storageOf, unsavedWorkOf } from './unsaved.js';

/** What a tab keeps of its open editor, to return to after a reload or a visit to another screen. */
interface Opened {
  subject: Subject;
  draftId: string;
}

/** Opens the editor within a screen, and downloads it only then. */
export class EditorLauncher implements ReactiveController {
  /** While this is true, the screen draws the editor in place of its own content. */
  isOpen = false;

  private job?: EditorJob;
  private readonly focus: FocusMover;

  constructor(
    private readonly host: TeachScreen,
    /** It is given the id of what was saved, if anything was. */
    private readonly onClose: (subject: Subject, savedId?: string) => void,
  ) {
    host.addController(this);
    this.focus = new FocusMover(host);
  }

  private get key(): string {
    const { context, localName } = this.host;
    const classId = context.place.screen === 'class' ? context.place.classId : '';
    return `editor:${storageOf(context)}:${localName}:${classId}`;
  }

  hostUpdate() {
    if (this.host.hasUpdated || this.isOpen) return;
    const opened = keptInTab<Opened>(this.key);
    if (opened) void this.launch(opened);
  }

  /** Goes on with any unsaved work on the same game or set, unless a `draftId` is given. */
  async open(subject: Subject, draftId?: string): Promise<void> {
    const unsaved = unsavedWorkOf(this.host.context).find(
      ({ design }) => design.savedAs?.id === subject.id,
    );
    await this.launch({ subject, draftId: draftId ?? unsaved?.id ?? unpredictableText() });
    await this.focus.moveTo(this.isOpen ? '#editor-heading' : 'button');
  }

  async openProject(project: Project): Promise<void> {
    await this.launch({ subject: { kind: 'game' }, draftId: unpredictableText() }, project);
    await this.focus.moveTo('#editor-heading');
  }

  draw() {
    const { context, t } = this.host;
    const { job } = this;
    if (!job) return html`<p class="soft" role="status">${t(WORDING.loading)}</p>`;
    return keyed(
      job,
      html`<chalk-library-editor .context=${context} .job=${job}></chalk-library-editor>`,
    );
  }

  private async launch(opened: Opened, project?: Project): Promise<void> {
    const { host, key } = this;
    const { context } = host;
    const { subject, draftId } = opened;
    keepStorageOf(context);
    this.show(true);
    await context.messages.reportErrors(async () => {
      const editor = await loadCode(import('./editor/index.js'));
      const isStored = unsavedWorkOf(context).some(({ id }) => id === draftId);
      const start = () =>
        project ? editor.draftOfProject(project) : editor.startingDraftOf(context, subject);
      this.job = {
        draftId,
        startingDraft: isStored ? undefined : await start(),
        isUnsaved: !!project,
        onMove: (draftId) => keepInTab(key, this.isOpen ? { subject, draftId } : null),
        onClose: (savedId) => {
          keepInTab(key);
          this.show(false);
          this.onClose(subject, savedId);
        },
      };
      // The editor has a message bar of its own, in the same place.
      context.messages.clear();
    });
    keepInTab(key, this.job && opened);
    this.isOpen = !!this.job;
    host.requestUpdate();
  }

  private show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.job = undefined;
    this.host.requestUpdate();
  }
}
