// What a format's reader must do. `readers.ts` lists them all.
import type { Collector } from './collector.js';
import type { ColumnChoice } from './column-choice.js';
import type { Node } from './tree.js';
import type { Files } from './zip.js';

/** What a file holds once it has been opened, by the kind of container that it is. */
export interface Contents {
  text: string;
  xml: Node;
  json: unknown;
  zip: Files;
}

export type Container = keyof Contents;

/** How sure a reader is that a file is in its format. */
export const SURENESS = {
  /** The file names its format, or has a shape that nothing else has. */
  certain: 4,
  /** Much of the file fits. */
  likely: 3,
  /** The file fits, but so would other things. */
  possible: 2,
  /** The reader cannot read the file, but can say best why not. */
  lastResort: 1,
} as const;

/** A reader's offer to read a file. */
export interface Claim {
  sureness: number;
  /** Hands each question to the collector, and gives the name of the format. */
  read(collector: Collector): string;
}

export interface Reader<Content> {
  /**
   * It gives nothing for a file in another format. It refuses no file, as another may read it.
   * `columns` is what the teacher says that a table's columns hold.
   */
  claim(content: Content, columns?: ColumnChoice): Claim | undefined;
}
