import { unpredictableText } from '../../engine/random.js';
import type { Project } from '../../packaging/project.js';
import type { SavedGame } from '../../protocol/classes/records.js';
import type { TeachContext } from '../context.js';

/**
 * Saves a project as a new game, and its own questions, if it has any, as a new set of the same
 * title, which must not be blank. Throws a `GameError` if the server refuses either.
 */
export async function saveProject(
  context: Pick<TeachContext, 'call' | 'refresh'>,
  { game, title, settings, own }: Project,
): Promise<SavedGame> {
  const asNew = () => ({ id: unpredictableText(), title, version: 0 });
  let setId: string | undefined;
  if (own) {
    const { packBank } = await import('../../banks/packed.js');
    setId = (await context.call('saveSet', { ...asNew(), bank: packBank(own) })).id;
  }
  const saved = await context.call('saveGame', { ...asNew(), game, settings, setId });
  await context.refresh();
  return saved;
}
