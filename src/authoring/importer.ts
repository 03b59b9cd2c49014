import { downloadPicture, gatherPictures, isBeside } from '../banks/pictures.js';
import type { Translator } from '../engine/translator.js';
import { LARGEST_PAGE } from '../packaging/page.js';
import type { DraftController } from './draft-controller.js';
import { missingPictures, readPicture, supplyPictures } from './draft-pictures.js';
import type { Design } from './draft.js';
import { applyFiles, type GivenFile, type ImportOutcome, type SharingFor } from './import-files.js';
import type { Messages } from './messages.js';
import { IMPORTING } from './wording.js';

interface ImportContext {
  readonly t: Translator;
  readonly draft: Pick<DraftController, 'design' | 'questionSet' | 'change' | 'changeUndoably'>;
  readonly messages: Messages;
  whenOpen(): Promise<void>;
}

async function readFile(file: File): Promise<GivenFile> {
  if (file.size > LARGEST_PAGE) return { name: file.name };
  // A dropped folder cannot be read, and is then reported as empty.
  const buffer = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** Brings whatever a teacher drops, picks or pastes into the draft, and reports the result. */
export class Importer {
  private readonly pictureDownloads = new Set<Promise<void>>();

  constructor(
    private readonly context: ImportContext,
    private readonly sharingFor?: SharingFor,
  ) {}

  /** The whole element takes a dropped file, so that a near miss does not leave the page for it. */
  acceptDrops(target: Pick<HTMLElement, 'addEventListener' | 'shadowRoot'>): void {
    for (const name of ['dragover', 'dragleave', 'drop'] as const) {
      target.addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        const frame = target.shadowRoot!.querySelector('.frame')!;
        frame.classList.toggle('dropping', name === 'dragover');
        if (name === 'drop') void this.importFiles([...event.dataTransfer.files]);
      });
    }
  }

  /** Files may be dropped before the stored draft has opened, and are then added to it once it has. */
  async importFiles(files: File[]): Promise<void> {
    const [given] = await Promise.all([Promise.all(files.map(readFile)), this.context.whenOpen()]);
    if (given.length) await this.apply(given);
  }

  /** The paste box is emptied only if its text could be used. */
  importPasted(): Promise<ImportOutcome> {
    const bytes = new TextEncoder().encode(this.context.draft.design.pasted);
    return this.apply([{ bytes }], { pasted: '' });
  }

  /** Gives a picture to each question that names that address. */
  importPicture(address: string, file: File): Promise<void> {
    return this.context.messages.reportErrors(async () =>
      this.supply(new Map([[address, await readPicture(file)]])),
    );
  }

  /** Waits for any pictures that are being downloaded, and says so meanwhile. */
  async whenPicturesArrive(): Promise<void> {
    if (!this.pictureDownloads.size) return;
    const { t, messages } = this.context;
    messages.inform(t(IMPORTING.fetching));
    await Promise.all(this.pictureDownloads);
    messages.clear();
  }

  private async apply(
    files: GivenFile[],
    alsoChange: Partial<Design> = {},
  ): Promise<ImportOutcome> {
    const { t, draft, messages } = this.context;
    const { design, questionSet, outcome, report } = await applyFiles(
      draft,
      files,
      t,
      this.sharingFor,
    );
    if (outcome === 'refused') {
      messages.warn(report);
      return outcome;
    }
    draft.changeUndoably(report, { ...design, ...alsoChange }, questionSet);
    const onTheWeb = missingPictures(draft.questionSet).filter((address) => !isBeside(address));
    if (onTheWeb.length) {
      const download = this.downloadPictures(onTheWeb);
      this.pictureDownloads.add(download);
      void download.finally(() => this.pictureDownloads.delete(download));
    }
    return outcome;
  }

  /** Pictures that a bank has on the web are copied in, where their site allows it. */
  private async downloadPictures(addresses: string[]): Promise<void> {
    const found = await gatherPictures(addresses, downloadPicture);
    if (!found.size) return;
    // The teacher did not make this change, so it must not take away the import's report and its Undo.
    const { messages } = this.context;
    const { current } = messages;
    this.supply(found);
    messages.show(current);
  }

  private supply(found: Map<string, string>): void {
    const { draft } = this.context;
    const { design, questionSet } = supplyPictures(draft, found);
    draft.change(design, questionSet);
  }
}
