import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { refuse, report } from '../refusal.js';
import type { Service } from '../service.js';

/** The copy is made in the temporary folder, so that it cannot fill the disk that moves are kept on. */
async function copyOf(path: string, { threads }: Service) {
  const folder = await mkdtemp(join(tmpdir(), 'chalkplay-backup-'));
  const remove = () => rm(folder, { recursive: true, force: true }).catch(report);
  try {
    const copy = join(folder, 'chalkplay.db');
    await threads.backup.run('copyDatabase', [path, copy]);
    const { size } = await stat(copy);
    return { size, stream: createReadStream(copy).once('close', remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** Answers with a copy of the SQLite file, as an attachment. */
export async function sendBackup(
  context: Context<{ Bindings: HttpBindings }>,
  databasePath: string | undefined,
  service: Service,
) {
  const { size, stream } = await copyOf(databasePath ?? refuse('noBackup'), service);
  // Whoever asked may have gone while the copy was made, or may have wanted only the headers.
  context.env.outgoing.once('close', () => stream.destroy());
  if (context.env.outgoing.closed) stream.destroy();
  const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
  return context.body(Readable.toWeb(stream) as ReadableStream, 200, {
    'content-type': 'application/vnd.sqlite3',
    'content-length': String(size),
    'content-disposition': `attachment; filename="chalkplay-${day}.db"`,
  });
}
