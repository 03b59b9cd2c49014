import { GameError } from '../engine/errors.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { FOR_PUPILS } from '../i18n/shipped.js';
import { createTranslator } from '../i18n/translator.js';
import type { Project } from '../packaging/project.js';
import { WORDING } from '../ui/wording.js';

/** Gives the language that a game's pupils read. It is the page's, unless the game names its own. */
export async function languageOf({ settings }: Project, page: Translator): Promise<Translator> {
  const tag = settings.lang;
  if (!tag) return page;
  const load = FOR_PUPILS[tag];
  if (!load) return ENGLISH;
  const translation = await load().catch(() => {
    throw new GameError('load-failed', WORDING.loadFailed);
  });
  return createTranslator({ tag, translations: [translation.default] });
}
