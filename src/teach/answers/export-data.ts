import type { Translator } from '../../engine/translator.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import { download } from '../../ui/browser/download.js';
import type { TeachContext } from '../context.js';
import { loadPart } from './load-part.js';

/**
 * Downloads all that the server holds of a class, or of one of its pupils, as a zip of CSV files.
 * It throws a `GameError` if the server refuses or cannot be reached.
 */
export async function exportData(
  context: Pick<TeachContext, 'call' | 'isInCourse'>,
  details: Pick<ClassDetails, 'id'>,
  t: Translator,
  pupilId?: string,
): Promise<void> {
  const { zipData } = await loadPart(import('./export/zip-data.js'));
  const { name, bytes } = await zipData(context, details.id, t, pupilId);
  download(name, bytes as BlobPart, 'application/zip');
}
