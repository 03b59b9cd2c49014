import type { Workbench } from '../../authoring/workbench.js';
import { isOnlyHere, isOnlyNearby } from '../../runtime/room/addresses.js';
import { BUILDER } from './wording.js';

/**
 * The address of the folder with Chalkplay's files, which snippets, frames and links lead to. It is
 * the one that the teacher typed, or else the builder's own. The builder's own is never stored, so
 * a draft follows a site that moves.
 */
export class FilesAddress {
  /** While the teacher has emptied the field to type in it, it must not fill itself in again. */
  private wasEmptied = false;

  constructor(
    private readonly builder: Element,
    private readonly context: Pick<Workbench, 'draft'>,
  ) {}

  /**
   * A site or a server marks the builders that it serves with the way to its files. A page that was
   * saved as a file keeps the mark, but has no files beside it.
   */
  get own(): string | undefined {
    const path = this.builder.getAttribute('data-files');
    if (path === null || !location.protocol.startsWith('http')) return undefined;
    return new URL(path, location.origin + location.pathname).href;
  }

  get isOwn(): boolean {
    return !!this.own && this.inUse === this.own;
  }

  /** This is empty if there is no address. */
  get inUse(): string {
    return this.typed.trim() || (this.own ?? '');
  }

  get inField(): string {
    return this.typed || this.wasEmptied ? this.typed : this.inUse;
  }

  /** Says who cannot reach the builder's own address, if it is not a public one. */
  get warning() {
    if (!this.isOwn) return undefined;
    const url = new URL(this.inUse);
    if (isOnlyHere(url)) return BUILDER.ownHost.onlyHere;
    return isOnlyNearby(url) ? BUILDER.ownHost.onlyNearby : undefined;
  }

  type(text: string): void {
    this.wasEmptied = !text;
    this.context.draft.change({ host: text === this.own ? '' : text });
  }

  private get typed(): string {
    return this.context.draft.design.host;
  }
}
