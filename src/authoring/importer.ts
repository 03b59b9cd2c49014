import type { Translator } from '../engine/translator.js';
import { takesQuestions } from '../packaging/project.js';
import type { DraftController } from './draft-controller.js';
import type { Design, Draft } from './draft.js';
import type { FocusMover } from './focus-mover.js';
import { readGiven, tableIn, type GivenFile, type ReadFile } from './given-files.js';
import { applyFiles, type ImportResult, type SharingFor } from './import-files.js';
import type { Messages } from './messages.js';
import type { PictureSupplier } from './picture-supplier.js';
import type { OpenTable, TableQueue } from './table-queue.js';

interface ImportContext {
  readonly t: Translator;
  readonly draft: Pick<DraftController, 'design' | 'questionSet' | 'prepare' | 'changeUndoably'>;
  readonly messages: Messages;
  readonly focus: FocusMover;
  readonly pictures: PictureSupplier;
  readonly tables: TableQueue;
  whenOpen(): Promise<void>;
}

/** What is given while a read is under way joins it, so that it all has one report and one Undo. */
interface Batch {
  files: GivenFile[];
  /** The tables among them, as they stood when the teacher confirmed their columns. */
  confirmed: OpenTable[];
  result?: Promise<ImportResult>;
}

/** Whether what was worked out from one draft holds for another. Titles and settings play no part. */
const mergesAlike = (a: Draft, b: Draft) =>
  a.questionSet === b.questionSet &&
  a.design.editing === b.design.editing &&
  takesQuestions(a.design) === takesQuestions(b.design);

/** Brings whatever a teacher drops, picks or pastes into the draft, and reports the result. */
export class Importer {
  private batch?: Batch;

  constructor(
    private readonly context: ImportContext,
    private readonly onChange: () => void,
    private readonly sharingFor?: SharingFor,
  ) {}

  /** The files that are being read. */
  get reading(): GivenFile[] {
    return this.batch?.files ?? [];
  }

  /** Resolves when the read that is under way has ended. It is absent if there is none. */
  get pending(): Promise<ImportResult> | undefined {
    return this.batch?.result;
  }

  /** The whole element takes a dropped file, so that a near miss does not leave the page for it. */
  acceptDrops(target: HTMLElement): void {
    for (const name of ['dragover', 'dragleave', 'drop'] as const) {
      target.addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        const frame = target.shadowRoot?.querySelector('.frame') ?? target;
        frame.classList.toggle('dropping', name === 'dragover');
        if (name === 'drop') this.importFiles([...event.dataTransfer.files]);
      });
    }
  }

  importFiles(files: File[]): void {
    if (files.length) this.enqueue(files.map((content) => ({ name: content.name, content })));
  }

  /** Text that is being read already is not read twice. */
  importPasted(): void {
    const { pasted } = this.context.draft.design;
    if (this.reading.some((file) => file.pasted?.trim() === pasted.trim())) return;
    this.enqueue([{ content: new TextEncoder().encode(pasted), pasted }]);
  }

  isReading({ file }: OpenTable): boolean {
    return !!this.batch?.confirmed.some((each) => each.file === file);
  }

  /** Reads a table with the columns that the teacher has chosen. */
  importTable(table: OpenTable): void {
    if (this.isReading(table)) return;
    const { file, columns } = table;
    this.enqueue([{ ...file, columns }, ...this.context.tables.pictures.splice(0)]);
    this.batch!.confirmed.push(table);
  }

  private enqueue(files: GivenFile[]): void {
    const batch = (this.batch ??= { files: [], confirmed: [] });
    batch.files = [...batch.files, ...files];
    batch.result ??= this.run(batch);
    this.onChange();
  }

  /** Files may be dropped before the stored draft has opened, and are then added to it once it has. */
  private async run(batch: Batch): Promise<ImportResult> {
    const { context } = this;
    const { draft } = context;
    const read: ReadFile[] = [];
    try {
      await context.whenOpen();
      const designAtFirst = draft.design;
      // The teacher can go on working meanwhile. If that changes what the files join, they are merged again.
      for (;;) {
        while (read.length < batch.files.length)
          read.push(
            await readGiven(batch.files[read.length]!, draft.questionSet.imports, context.t),
          );
        const before = { design: draft.design, questionSet: draft.questionSet };
        const result = await applyFiles(before, read, {
          t: context.t,
          sharingFor: this.sharingFor,
          hasWaitingTables: context.tables.waiting.some(
            (table) => !table.file.replaces && !this.isReading(table),
          ),
        });
        if (result.outcome !== 'unchanged') await draft.prepare(result.questionSet);
        if (read.length < batch.files.length || !mergesAlike(before, draft)) continue;
        // The focus is not taken from a teacher who is typing.
        const mayTakeFocus = draft.design === designAtFirst;
        this.updateTables(result, batch);
        this.commit(result, batch);
        if (result.unknownTables.size && mayTakeFocus) void context.focus.moveTo('.columns');
        return result;
      }
    } finally {
      this.batch = undefined;
      this.onChange();
    }
  }

  private updateTables(result: ImportResult, { confirmed }: Batch): void {
    const { tables } = this.context;
    for (const [file, importId] of result.imported) {
      tables.remove(file);
      const sample = tableIn(file);
      if (sample) tables.remember(sample, file, importId);
    }
    for (const [file, sample] of result.unknownTables) tables.add(file, sample);
    for (const [file, problem] of result.failures) {
      const table = confirmed.find((each) => each.file.content === file.content);
      if (table) tables.change(table, { problem });
    }
    if (tables.current) tables.pictures.push(...result.sparePictures);
  }

  private commit(result: ImportResult, { confirmed }: Batch): void {
    const { draft, messages, pictures, tables } = this.context;
    const { outcome, report, design, questionSet, imported } = result;
    if (outcome === 'unchanged') return messages.warn(report);
    const change: Partial<Design> =
      outcome === 'opened' ? { ...design } : { editing: design.editing };
    // The paste box is emptied only if its text could be used, and has not been changed since.
    if ([...imported.keys()].some(({ pasted }) => pasted?.trim() === draft.design.pasted.trim()))
      change.pasted = '';
    draft.changeUndoably(report, change, questionSet, () => {
      for (const table of confirmed) tables.bringForward(table);
    });
    pictures.startDownloads();
  }
}
