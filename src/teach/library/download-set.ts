import { NEW_DESIGN } from '../../authoring/draft.js';
import { loadLibrary } from '../../components/game-builder/load-library.js';
import type { Translator } from '../../engine/translator.js';
import { packageOf } from '../../packaging/package.js';
import type { SetSummary } from '../../protocol/classes/records.js';
import { download } from '../../ui/browser/download.js';
import type { TeachContext } from '../context.js';
import { langSettingOf, readPlayable } from './game-to-play.js';

const LONGEST_FILE_STEM = 60;

/**
 * Downloads a set as a practice game in one page, which is the form that Chalkplay reads back with
 * every picture and rule of marking. It gives the file's name.
 */
export async function downloadSet(
  context: Pick<TeachContext, 'call'>,
  { id, title }: SetSummary,
  t: Translator,
): Promise<string> {
  const [{ own }, library] = await Promise.all([readPlayable(context, id), loadLibrary()]);
  const lang = langSettingOf(t);
  const project = { game: NEW_DESIGN.game, title, settings: { ...NEW_DESIGN.settings, lang }, own };
  const stem = [...title.replace(/[\\/:*?"<>|]/g, '-')].slice(0, LONGEST_FILE_STEM).join('');
  const name = `${stem}.html`;
  download(name, packageOf(project, 'html', library, t) as BlobPart, 'text/html');
  return name;
}
