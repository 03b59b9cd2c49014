/** Where a teacher's questions come from. */
export type BankSource =
  | { url: string }
  | { data: unknown }
  /** A file that was picked or dropped. It is kept under `key`, so that a reload still has it. */
  | { file: File; key?: string }
  /** Such a file as it was kept, in base64. */
  | { kept: string };
