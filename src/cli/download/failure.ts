// Tells a teacher why the download did not start, in a browser, as there may be no terminal.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { drawFailurePage, type FailureKind } from '../../server/computer/failure-page.js';
import { UnusableStore } from '../../server/store/open-store.js';
import { SERVER } from '../../server/wording.js';
import { reasonFor, warn } from '../files.js';
import { PortInUse } from '../serve.js';
import { openInBrowser } from './browser.js';

const FILE_NAME = 'Chalkplay could not start.html';

/** SQLite's driver for Windows loads VCRUNTIME140.dll, which comes with neither Windows nor Node. */
const lacksWindowsRuntime = (error: unknown) =>
  process.platform === 'win32' && (error as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED';

function kindOf(error: unknown): FailureKind {
  if (error instanceof PortInUse) return 'port';
  if (lacksWindowsRuntime(error)) return 'windowsRuntime';
  if (!(error instanceof UnusableStore)) return 'other';
  if (error.reason === SERVER.inUse) return 'inUse';
  return error.reason === SERVER.newerDatabase ? 'newer' : 'folder';
}

/** Ubuntu's browsers are snaps, which can read neither the temporary folder nor a hidden one. */
const hasSnaps = () => process.platform === 'linux' && existsSync(join(homedir(), 'snap'));

function writePage(page: string): string {
  const folder = hasSnaps() ? homedir() : mkdtempSync(join(tmpdir(), 'chalkplay-'));
  writeFileSync(join(folder, FILE_NAME), page);
  return join(folder, FILE_NAME);
}

export async function showFailure(error: unknown): Promise<void> {
  const reason = reasonFor(error);
  warn(reason);
  const page = await drawFailurePage(kindOf(error), reason);
  try {
    await openInBrowser(pathToFileURL(writePage(page)).href);
  } catch (unwritten) {
    warn(reasonFor(unwritten));
  }
}

/** Removes the page that an earlier failure left in the home folder. */
export function clearFailure(): void {
  if (hasSnaps()) rmSync(join(homedir(), FILE_NAME), { force: true });
}
