import { html, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { FocusMover } from '../../authoring/focus-mover.js';
import type { Messages } from '../../authoring/messages.js';
import { fingerprint } from '../../engine/hash.js';
import { unpredictableText } from '../../engine/random.js';
import type { Project } from '../../packaging/project.js';
import { loadCode } from '../../runtime/game-loader.js';
import { keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { WORDING } from '../../ui/wording.js';
import type { TeachScreen } from '../screen.js';
import type { Editor, EditorJob, Subject } from './editor/job.js';
import {
  discardUnsaved,
  EDITOR_TAG,
  heldDraftOf,
  keepStorageOf,
  storageOf,
  unsavedWorkOf,
} from './unsaved.js';

/** What a tab keeps of its open editor, to return to after a reload or a visit to another screen. */
interface Opened {
  subject: Subject;
  draftId: string;
}

const libraryEditor: Editor = {
  tag: EDITOR_TAG,
  load: () => import('./editor/index.js'),
  draw: (context, job) =>
    html`<chalk-library-editor .context=${context} .job=${job}></chalk-library-editor>`,
};

/** A screen that has a message bar of its own gives its `messages`. */
type Host = TeachScreen & { readonly messages?: Messages };

/** Opens an editor within a screen, and downloads it only then. */
export class EditorLauncher implements ReactiveController {
  /** While this is true, the screen draws the editor in place of its own content. */
  isOpen = false;

  private job?: EditorJob;
  private readonly focus: FocusMover;

  constructor(
    private readonly host: Host,
    /** It is given the id of what was saved, if anything was. */
    private readonly onClose: (subject: Subject, savedId?: string) => void,
    private readonly editor = libraryEditor,
  ) {
    host.addController(this);
    this.focus = new FocusMover(host);
  }

  private get key(): string {
    const { context, localName } = this.host;
    const classId = context.place.screen === 'class' ? context.place.classId : '';
    // A platform opens every activity in the one tab, so there each launch starts afresh.
    const visit = context.desk.owner ? fingerprint(context.token) : storageOf(context);
    return `editor:${visit}:${localName}:${this.editor.tag}:${classId}`;
  }

  /** The teacher's drafts in this editor, with the latest first. */
  get unsavedWork() {
    return unsavedWorkOf(this.host.context, this.editor.tag);
  }

  hostUpdate() {
    if (this.host.hasUpdated || this.isOpen) return;
    const opened = keptInTab<Opened>(this.key);
    if (opened) void this.launch(opened);
  }

  /** Goes on with any unsaved work on the same game or set, unless a `draftId` is given. */
  async open(subject: Subject, draftId?: string): Promise<void> {
    const unsaved = this.unsavedWork.find(({ design }) => design.savedAs?.id === subject.id);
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
    return keyed(job, this.editor.draw(context, job));
  }

  discard(draftId: string): Promise<void> {
    return discardUnsaved(this.host.context, draftId, this.editor.tag);
  }

  private async launch(opened: Opened, project?: Project): Promise<void> {
    const { host, key } = this;
    const { context, messages = context.messages } = host;
    const { subject, draftId } = opened;
    keepStorageOf(context);
    this.show(true);
    await messages.reportErrors(async () => {
      const { startingDraftOf } = await loadCode(this.editor.load());
      const held = heldDraftOf(draftId);
      // Any part of it that the browser did store would be opened in place of the whole.
      if (held) await this.discard(draftId);
      const isStored = this.unsavedWork.some(({ id }) => id === draftId);
      const start = () => held ?? startingDraftOf(context, subject, project);
      this.job = {
        draftId,
        startingDraft: isStored ? undefined : await start(),
        isUnsaved: !!(project ?? held),
        onMove: (draftId) => keepInTab(key, this.isOpen ? { subject, draftId } : null),
        onClose: (savedId, message) => {
          keepInTab(key);
          this.show(false);
          this.onClose(subject, savedId);
          if (message) messages.show(message);
        },
      };
      // The editor has a message bar of its own, in the same place.
      messages.clear();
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
