// Turns the strings of other people's JSON into text. Nothing says whether they are HTML, or encoded.
import { fromBase64 } from '../../engine/base64.js';
import type { Prose } from '../../engine/questions/prose.js';
import { LIMITS } from '../limits.js';
import type { RichText } from '../rich-text.js';
import { decodeEntities } from '../tree.js';
import type { Entry } from './entries.js';
import type { Found } from './groups.js';
import { isFields, textAt, valueAt } from './values.js';

const FORMATTING =
  /<\/(b|strong|i|em|u|su[bp]|code|pre|p|span|div|table|[ou]l|math)>|<br ?\/?>|<img [^<>]*src=/i;
const ABOUT_MARKUP = /\b(x?html5?|xml|jsx|css|tags?|balises?|etiquetas?)\b/i;

/** In a quiz about web pages, tags are what is asked about, and are shown as they were written. */
export function proseReader(found: Found[], rich: RichText): (text: string, entry: Entry) => Prose {
  const subjects = new Set(found.flatMap(({ entry, topic = '' }) => [topic, entry?.prompt ?? '']));
  const isAboutMarkup = [...subjects].some((text) =>
    ABOUT_MARKUP.test(text.replace(/<[^<>]*>/g, '')),
  );
  return (text, { prompt }) => {
    const isLoneTag = /^<[^<>]*>(<[^<>]*>)?$/.test(text) && !text.startsWith('<img');
    if (!isAboutMarkup && !isLoneTag && FORMATTING.test(text)) return rich.html(text);
    const hasEntities =
      /&#?\w+;/.test(text) && !/entit(y|ies)/i.test(prompt.slice(0, LIMITS.characters));
    return rich.plain(hasEntities ? decodeEntities(text) : text);
  };
}

/** Open Trivia encodes every string in the way that it was asked to, even the name of a question's type. */
function decoderOf(questions: unknown[]): ((text: string) => string) | undefined {
  const all = (name: string, pattern: RegExp) =>
    questions.every((each) => pattern.test(textAt(each, name)));
  if (all('type', /^(bXVsdGlwbGU=|Ym9vbGVhbg==)$/))
    return (text) => new TextDecoder().decode(fromBase64(text));
  const isEscaped =
    all('type', /^(multiple|boolean)$/) &&
    all('question', /^[\w.~%+*-]+$/) &&
    all('question', /%[\dA-F]{2}|\+/);
  return isEscaped ? (text) => decodeURIComponent(text.replaceAll('+', ' ')) : undefined;
}

/** Gives Open Trivia's reply with its strings decoded, and any other data as it is. */
export function decodedTrivia(data: unknown): unknown {
  const questions = valueAt(data, 'results') ?? data;
  const decode = Array.isArray(questions) && questions.length > 0 && decoderOf(questions);
  if (!decode) return data;
  const decoded = (value: unknown) => (typeof value === 'string' ? decode(value) : value);
  try {
    return questions
      .filter(isFields)
      .map((fields) =>
        Object.fromEntries(
          Object.entries(fields).map(([name, value]) => [
            name,
            Array.isArray(value) ? value.map(decoded) : decoded(value),
          ]),
        ),
      );
  } catch {
    // It only looked encoded.
    return data;
  }
}
