// How a start finds out whether another is running, and gets a way into it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ticketLink, type ComputerCalls } from '../../protocol/computer.js';
import { naming } from '../store/open-store.js';
import { readRecord } from './record.js';

const ANSWER_MS = 3000;

/** Gives a lock that lasts until it is closed, or nothing if another start has it. */
export async function lockForStart(folder: string): Promise<{ close(): void } | undefined> {
  const { OWNER_ONLY, tryLock } = await import('../store/sqlite.js');
  return naming(folder, async () => {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
    return tryLock(join(folder, 'computer.lock'));
  });
}

/** Gives nothing while the other start is not answering, as when it is starting or stopping. */
export async function askRunningServer(folder: string, builtAt: number) {
  const { url, host, key } = readRecord(folder)?.running ?? {};
  if (!url) return undefined;
  try {
    const response = await fetch(`${url}/computer/ticket`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify({ builtAt }),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const { ticket } = (await response.json()) as Partial<ReturnType<ComputerCalls['ticket']>>;
    return ticket ? { url, host, link: ticketLink(url, ticket) } : undefined;
  } catch {
    return undefined;
  }
}
