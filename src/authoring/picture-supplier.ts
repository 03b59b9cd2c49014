import { downloadPicture, gatherPictures, isBeside } from '../banks/pictures.js';
import type { Translator } from '../engine/translator.js';
import type { DraftController } from './draft-controller.js';
import { missingPictures, readPicture, supplyPictures } from './draft-pictures.js';
import type { Messages } from './messages.js';
import { IMPORTING } from './wording.js';

interface Context {
  readonly t: Translator;
  readonly draft: Pick<DraftController, 'design' | 'questionSet' | 'change'>;
  readonly messages: Messages;
}

/** Brings in the pictures that a draft's questions only name: from the web, or as the teacher picks them. */
export class PictureSupplier {
  private readonly downloads = new Set<Promise<void>>();

  constructor(private readonly context: Context) {}

  /** Gives a picture to each question that names that address. */
  supplyFile(address: string, file: File): Promise<void> {
    return this.context.messages.reportErrors(async () =>
      this.supply(new Map([[address, await readPicture(file)]])),
    );
  }

  /** Pictures that a bank has on the web are copied in, where their site allows it. */
  startDownloads(): void {
    const { questionSet } = this.context.draft;
    const onTheWeb = missingPictures(questionSet).filter((address) => !isBeside(address));
    if (!onTheWeb.length) return;
    const download = this.download(onTheWeb);
    this.downloads.add(download);
    void download.finally(() => this.downloads.delete(download));
  }

  /** Waits for any pictures that are being downloaded, and says so meanwhile. */
  async whenArrived(): Promise<void> {
    if (!this.downloads.size) return;
    const { t, messages } = this.context;
    messages.inform(t(IMPORTING.fetching));
    await Promise.all(this.downloads);
    messages.clear();
  }

  private async download(addresses: string[]): Promise<void> {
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
