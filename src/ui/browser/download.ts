/** The browser does not say when it has finished reading the file, so it is given this long. */
const REVOKE_AFTER_MS = 60_000;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export const CSV_TYPE = 'text/csv;charset=utf-8';
