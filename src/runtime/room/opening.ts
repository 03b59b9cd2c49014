import { picturesIn } from '../../engine/questions/carried-pictures.js';
import type { Bank } from '../../engine/questions/question.js';
import { given } from '../../engine/settings.js';
import { ENGLISH, type Language, type Translation } from '../../engine/translator.js';
import { allOptionsOf, type GameDefinition } from '../../games/definition.js';
import { RULES_SECTIONS } from '../../i18n/translator.js';
import type { Opening } from '../../protocol/messages.js';
import { openersOptions } from '../../protocol/room-options.js';
import { PICTURES } from '../../ui/question/pictures.js';

function forTheRules({ tag, translations }: Language): Opening['language'] {
  const trim = (all: Translation) =>
    Object.entries(all).filter(([name]) => RULES_SECTIONS.includes(name));
  return { tag, translations: translations.map((each) => Object.fromEntries(trim(each))) };
}

/** What a server is sent of a game's options. The pictures go with the questions that show them. */
export async function openingOf(
  game: Pick<GameDefinition, 'options' | 'features' | 'load'>,
  options: { questionBank?: Bank },
  language: Language,
): Promise<Pick<Opening, 'options' | 'bank' | 'language'>> {
  const set = openersOptions(allOptionsOf(game)).map((name) => [
    name,
    given(options, name) || undefined,
  ]);
  const { questionBank: questions } = options;
  const opening = {
    options: Object.fromEntries(set.filter(([, value]) => value !== undefined)),
    language: language === ENGLISH ? undefined : forTheRules(language),
  };
  if (!questions) return opening;
  const { packBank } = await import('../../banks/packed.js');
  const shown = picturesIn(questions)
    .filter((name) => PICTURES.has(name))
    .map((name) => [name, PICTURES.get(name)]);
  return { ...opening, bank: packBank({ questions, pictures: Object.fromEntries(shown) }) };
}
