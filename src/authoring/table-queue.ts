import type { ColumnChoice, TableSample } from '../banks/column-choice.js';
import type { Import } from './draft.js';
import type { GivenFile } from './given-files.js';

/** A table whose columns the teacher is asked about. */
export interface OpenTable {
  file: GivenFile;
  sample: TableSample;
  /** What the teacher has chosen so far. */
  columns: ColumnChoice;
  /** Why it could not be read with these columns. */
  problem?: string;
}

const isSameSource = (a: GivenFile, b: GivenFile) => a.name === b.name && a.replaces === b.replaces;

/**
 * Holds the tables that wait for a teacher's word, of which the first is shown. Files can be large, so
 * none of this is stored with the draft.
 */
export class TableQueue {
  waiting: OpenTable[] = [];
  /** Pictures that came with those tables, whose questions may turn out to name them. */
  pictures: GivenFile[] = [];

  /** The file of each table that has been read. It is let go when no import, and no Undo, has its sample. */
  private readonly sources = new WeakMap<TableSample, GivenFile>();

  constructor(private readonly onChange: () => void) {}

  get current(): OpenTable | undefined {
    return this.waiting[0];
  }

  /** The first that a game would lack something of. One that was opened only to be looked at is not. */
  get unfinished(): OpenTable | undefined {
    return this.waiting.find(
      ({ file, sample, columns }) =>
        !file.replaces || JSON.stringify(columns) !== JSON.stringify(sample.columns),
    );
  }

  /** A newer copy of a waiting file takes the place of the old one. */
  add(file: GivenFile, sample: TableSample): void {
    const others = this.waiting.filter((each) => !isSameSource(each.file, file));
    this.setWaiting([...others, { file, sample, columns: sample.columns }]);
  }

  bringForward(table: OpenTable): void {
    this.setWaiting([table, ...this.waiting.filter(({ file }) => !isSameSource(file, table.file))]);
  }

  change(table: OpenTable, change: Pick<Partial<OpenTable>, 'columns' | 'problem'>): void {
    const changed = { ...table, problem: undefined, ...change };
    this.setWaiting(this.waiting.map((each) => (each.file === table.file ? changed : each)));
  }

  remove(file: GivenFile): void {
    this.setWaiting(this.waiting.filter((each) => !isSameSource(each.file, file)));
  }

  /** Closes the view of any import that has since been removed, undone or left behind in another draft. */
  keepTo(imports: Import[]): void {
    const isPresent = ({ file, sample }: OpenTable) =>
      !file.replaces || imports.some(({ table }) => table === sample);
    if (!this.waiting.every(isPresent)) this.setWaiting(this.waiting.filter(isPresent));
  }

  remember(sample: TableSample, { name, content }: GivenFile, importId: string): void {
    this.sources.set(sample, { name, content, replaces: importId });
  }

  canReopen(sample?: TableSample): boolean {
    return !!sample && this.sources.has(sample);
  }

  reopen(sample: TableSample): void {
    this.bringForward({ file: this.sources.get(sample)!, sample, columns: sample.columns });
  }

  private setWaiting(waiting: OpenTable[]): void {
    this.waiting = waiting;
    if (!waiting.length) this.pictures = [];
    this.onChange();
  }
}
