import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** An opener may run for as long as the browser does. One that fails does so sooner than this. */
const FAILURE_MS = 3000;

function commandFor(address: string): [program: string, ...args: string[]] {
  if (process.platform === 'darwin') return ['open', address];
  if (process.platform !== 'win32') return ['xdg-open', address];
  // This needs no shell, and so no quoting. A file is named by its path, which may have accents.
  const target = address.startsWith('file:') ? fileURLToPath(address) : address;
  return ['rundll32.exe', 'url.dll,FileProtocolHandler', target];
}

/** Opens an address in the default browser, and tells whether that seems to have worked. */
export async function openInBrowser(address: string): Promise<boolean> {
  const [program, ...args] = commandFor(address);
  // It is detached so that the browser outlives Chalkplay, and Ctrl+C does not close it.
  const opener = spawn(program, args, { detached: true, stdio: 'ignore' });
  const hasSucceeded = once(opener, 'exit').then(
    ([status]) => status === 0,
    () => false,
  );
  const isOpen = await Promise.race([hasSucceeded, setTimeout(FAILURE_MS, true, { ref: false })]);
  opener.unref();
  return isOpen;
}
