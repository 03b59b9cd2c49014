import { ENGLISH, type Translation, type Translator } from '../engine/translator.js';
import { baseOf } from './shipped.js';
import { createTranslator } from './translator.js';

const WAIT_MS = 10_000;

const read = new WeakMap<Element, Promise<Translation>>();

async function translationIn(script: HTMLElement): Promise<Translation> {
  const { src, chalkplayLang: tag } = script.dataset;
  try {
    const response = src && (await fetch(src, { signal: AbortSignal.timeout(WAIT_MS) }));
    if (response && !response.ok) throw new Error(`the server answered ${response.status}`);
    const text = response ? await response.text() : script.textContent!;
    const translation = JSON.parse(text.trim());
    if (translation?.constructor !== Object) throw new Error('it is not a JSON object');
    return translation;
  } catch (error) {
    const { message } = error as Error;
    throw new Error(`The translation for “${tag}” could not be read: ${message}`);
  }
}

/** The page's own translations go over the shipped one, and those for a region over the rest. */
export async function loadTranslator(
  tag: string,
  shipped: Promise<{ default: Translation }> | undefined,
  onFailure: (error: Error) => void,
): Promise<Translator> {
  const scripts = [...new Set([baseOf(tag), tag])].flatMap((each) => [
    ...document.querySelectorAll<HTMLElement>(`[data-chalkplay-lang="${CSS.escape(each)}" i]`),
  ]);
  for (const script of scripts) if (!read.has(script)) read.set(script, translationIn(script));
  const loading = [shipped?.then((part) => part.default), ...scripts.map((each) => read.get(each))];
  const loaded = await Promise.all(loading.map((each) => each?.catch(onFailure)));
  const translations = loaded.filter((each) => !!each);
  if (!translations.length) return ENGLISH;
  return createTranslator({ tag, translations }, (fault) =>
    console.warn(`Chalkplay’s translation for “${tag}”: ${fault}. It is not used.`),
  );
}
