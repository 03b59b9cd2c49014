// Gives the teacher their finished game, as a file or on the clipboard.
import type { Workbench } from '../../authoring/workbench.js';
import type { Translator } from '../../engine/translator.js';
import { hostedZip, packageOf, type Format } from '../../packaging/package.js';
import { titleOf, type Project } from '../../packaging/project.js';
import { download } from '../../ui/browser/download.js';
import { loadLibrary } from './load-library.js';
import { BUILDER } from './wording.js';

const DRAW_MS = 50;
/** Two presses of one button that are closer than this are a double click, or a double tap. */
const DOUBLE_PRESS_MS = 500;

function fileNameOf(project: Project, format: Format, t: Translator): string {
  const words = titleOf(project, t).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [t(BUILDER.fileName)];
  const stem = [...words.join('-').toLowerCase()].slice(0, 60).join('');
  return format === 'html' ? `${stem}.html` : `${stem}-${format}.zip`;
}

export class Exporter {
  private readonly running = new Set<string>();
  private last?: { job: string; work: unknown; endedAt: number };

  constructor(private readonly bench: Workbench) {}

  save(format: Format): Promise<void> {
    return this.once(format, async () => {
      const bytes = await this.make(format);
      if (!bytes) return;
      const name = fileNameOf(this.bench.project, format, this.bench.t);
      download(name, bytes as BlobPart, format === 'html' ? 'text/html' : 'application/zip');
      this.tell(this.bench.t(BUILDER.saved, { name, size: Math.ceil(bytes.length / 1000) }));
    });
  }

  copyPage(): Promise<void> {
    return this.once('copy', async () => {
      const bytes = await this.make('html');
      if (!bytes) return;
      try {
        await navigator.clipboard.writeText(new TextDecoder().decode(bytes));
        this.tell(this.bench.t(BUILDER.copiedPage));
      } catch {
        this.bench.complain(this.bench.t(BUILDER.notCopied));
      }
    });
  }

  saveHosted(): Promise<void> {
    return this.once('hosted', async () =>
      download(
        this.bench.t(BUILDER.hostedName),
        hostedZip(await loadLibrary()) as BlobPart,
        'application/zip',
      ),
    );
  }

  /** A press is ignored while its job runs, and just after it unless the work has changed. */
  private async once(job: string, run: () => Promise<void>): Promise<void> {
    const { bench, last, running } = this;
    const isRepeat =
      last?.job === job &&
      last.work === bench.work &&
      performance.now() - last.endedAt < DOUBLE_PRESS_MS;
    if (isRepeat || running.has(job)) return;
    running.add(job);
    try {
      await bench.attempt(run);
    } finally {
      running.delete(job);
      this.last = { job, work: bench.work, endedAt: performance.now() };
    }
  }

  /** A large bank holds the page up for seconds, so the message has a moment to be drawn first. */
  private async make(format: Format): Promise<Uint8Array | undefined> {
    const { bench } = this;
    if (!(await bench.prepare())) return undefined;
    bench.say(this.bench.t(BUILDER.making));
    const [library] = await Promise.all([
      loadLibrary(),
      new Promise((resolve) => setTimeout(resolve, DRAW_MS)),
    ]);
    return packageOf(bench.project, format, library, this.bench.t);
  }

  private tell(done: string): void {
    const { leftOut } = this.bench;
    this.bench.say(leftOut ? `${done} ${leftOut}` : done, !!leftOut);
  }
}
