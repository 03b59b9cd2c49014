import type { Workbench } from '../../authoring/workbench.js';
import type { Translator } from '../../engine/translator.js';
import { hostedZip, packageOf, type Format } from '../../packaging/package.js';
import { titleOf, type Project } from '../../packaging/project.js';
import { download } from '../../ui/browser/download.js';
import { loadLibrary } from './load-library.js';
import { BUILDER } from './wording.js';

type ExportContext = Pick<Workbench, 't' | 'draft' | 'messages' | 'prepareProject'>;

/** A large bank holds the page up for seconds, so the message is given this long to be drawn first. */
const DRAW_MS = 50;
/** Two presses of one button that are closer than this are a double click, or a double tap. */
const DOUBLE_PRESS_MS = 500;
const LONGEST_FILE_STEM = 60;
const BYTES_PER_KB = 1000;

function fileNameOf(project: Project, format: Format, t: Translator): string {
  const words = titleOf(project, t).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [t(BUILDER.fileName)];
  const stem = [...words.join('-').toLowerCase()].slice(0, LONGEST_FILE_STEM).join('');
  return format === 'html' ? `${stem}.html` : `${stem}-${format}.zip`;
}

/** Gives the teacher their finished game, as a file or on the clipboard. */
export class Exporter {
  private readonly running = new Set<string>();
  private last?: { job: string; design: unknown; endedAt: number };

  constructor(private readonly context: ExportContext) {}

  downloadGame(format: Format): Promise<void> {
    return this.runOnce(format, async () => {
      const bytes = await this.makePackage(format);
      if (!bytes) return;
      const { t, draft } = this.context;
      const name = fileNameOf(draft.project, format, t);
      download(name, bytes as BlobPart, format === 'html' ? 'text/html' : 'application/zip');
      this.reportDone(t(BUILDER.saved, { name, size: Math.ceil(bytes.length / BYTES_PER_KB) }));
    });
  }

  copyPage(): Promise<void> {
    return this.runOnce('copy', async () => {
      const bytes = await this.makePackage('html');
      if (!bytes) return;
      const { t, messages } = this.context;
      try {
        await navigator.clipboard.writeText(new TextDecoder().decode(bytes));
        this.reportDone(t(BUILDER.copiedPage));
      } catch {
        messages.warn(t(BUILDER.notCopied));
      }
    });
  }

  /** Downloads the library's own files, which a snippet, a frame or a link needs on a web server. */
  downloadFilesToHost(): Promise<void> {
    return this.runOnce('hosted', async () => {
      const zip = hostedZip(await loadLibrary());
      download(this.context.t(BUILDER.hostedName), zip as BlobPart, 'application/zip');
    });
  }

  /** A press is ignored while its job runs, and just after it unless the design has changed. */
  private async runOnce(job: string, run: () => Promise<void>): Promise<void> {
    const { last, running } = this;
    const { draft, messages } = this.context;
    const isRepeat =
      last?.job === job &&
      last.design === draft.design &&
      performance.now() - last.endedAt < DOUBLE_PRESS_MS;
    if (isRepeat || running.has(job)) return;
    running.add(job);
    try {
      await messages.reportErrors(run);
    } finally {
      running.delete(job);
      this.last = { job, design: draft.design, endedAt: performance.now() };
    }
  }

  /** Gives undefined if the project is not ready, and the teacher has then been told why. */
  private async makePackage(format: Format): Promise<Uint8Array | undefined> {
    const { context } = this;
    if (!(await context.prepareProject())) return undefined;
    context.messages.inform(context.t(BUILDER.making));
    const [library] = await Promise.all([
      loadLibrary(),
      new Promise((resolve) => setTimeout(resolve, DRAW_MS)),
    ]);
    return packageOf(context.draft.project, format, library, context.t);
  }

  private reportDone(text: string): void {
    const { draft, messages } = this.context;
    if (draft.notice) messages.warn(`${text} ${draft.notice}`);
    else messages.inform(text);
  }
}
