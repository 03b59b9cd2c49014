// Loads the translations for a language: the one that comes with the library, and any that the page
// gives in an element with `data-chalkplay-lang`.
import { ENGLISH, type Translation, type Translator } from '../engine/translator.js';
import { baseOf } from './shipped.js';
import { createTranslator } from './translator.js';

const FETCH_TIMEOUT_MS = 10_000;

/** Each of the page's translations is read once, however many elements use it. */
const translationsByScript = new WeakMap<Element, Promise<Translation>>();

async function translationIn(script: HTMLElement): Promise<Translation> {
  const { src, chalkplayLang: tag } = script.dataset;
  try {
    const response = src && (await fetch(src, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) }));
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

function readOnce(script: HTMLElement): Promise<Translation> {
  if (!translationsByScript.has(script)) translationsByScript.set(script, translationIn(script));
  return translationsByScript.get(script)!;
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
  const loading = [shipped?.then((module) => module.default), ...scripts.map(readOnce)];
  const loaded = await Promise.all(loading.map((each) => each?.catch(onFailure)));
  const translations = loaded.filter((each) => !!each);
  if (!translations.length) return ENGLISH;
  return createTranslator({ tag, translations }, (fault) =>
    console.warn(`Chalkplay’s translation for “${tag}”: ${fault}. It is not used.`),
  );
}
