// Reads the fields of an Anki note, which may hold HTML, sounds, LaTeX and cloze deletions.
import { GameError } from '../../engine/errors.js';
import { isPhrase } from '../../engine/phrase.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { ParsedQuestion, ReaderContext } from '../collector.js';
import { tidyText } from '../decode.js';
import { gapMark, hasPicture, plainProse, type RichText } from '../rich-text.js';
import { cutShort, isTooLong } from '../sheets/limits.js';
import type { Cell } from '../sheets/rows.js';
import { checkChoiceCount, flaw, skip, Skip } from '../skips.js';
import { typedKey } from '../typed-key.js';
import { SKIPS } from '../wording.js';

const SOUND = /\[sound:[^[\]]{0,300}\]|\[anki:play:\w:\d+\]/g;
const PICTURE = /<img\b[^<>]*>/gi;
const CLOZE_START = /\{\{c(\d{1,3})::/;
/** Words that point at a sound, where a word that is merely pronounced would not. */
const POINTS_AT_SOUND = /[?？]|\b(this|listen|hear|sound|escucha|est[aeo])\b/i;
const MOST_WORDS_PRONOUNCED = 4;

export interface FieldReader {
  rich: RichText;
  isHtml: boolean;
}

export interface Field extends Cell {
  /** A sound or a picture was left out, as the words can stand without it. */
  hasLostMedia?: boolean;
}

export const isCloze = (field: string) => !isTooLong(field) && CLOZE_START.test(field);

function proseOf(field: string, { rich, isHtml }: FieldReader): Prose {
  const text = field.replace(/\[\$\$?\]/g, '\\(').replace(/\[\/\$\$?\]/g, '\\)');
  return isHtml ? rich.html(text) : plainProse(text);
}

/** Anki keeps its media apart from the text that it exports. `isAsked` is set for a card's front. */
function readField(field: string, isAsked: boolean, reader: FieldReader): Field {
  if (isTooLong(field)) return cutShort(field);
  const silent = field.replace(SOUND, '');
  const bare = reader.isHtml ? silent.replace(PICTURE, '') : silent;
  const words = tidyText(plainText(proseOf(bare, reader)));
  const isPronounced =
    words.split(' ').length <= MOST_WORDS_PRONOUNCED && !POINTS_AT_SOUND.test(words);
  if (silent !== field && (!words || (isAsked && !isPronounced)))
    return { text: words || field, fault: SKIPS.media };
  const kept = isAsked || !words ? silent : bare;
  const prose = proseOf(kept, reader);
  return { text: words || (hasPicture(prose) ? kept : ''), prose, hasLostMedia: kept !== field };
}

/** Reads a field before its question's turn has come, keeping any reason to skip that for then. */
export function readFieldAhead(field: string, isAsked: boolean, reader: FieldReader): Field {
  try {
    return readField(field, isAsked, reader);
  } catch (error) {
    if (error instanceof Skip) return { text: field, fault: error.phrase };
    if (error instanceof GameError && isPhrase(error.phrase))
      return { text: field, fault: error.phrase };
    throw error;
  }
}

/** Anki makes a card for each number among a note's deletions. */
export function clozeNumbersIn(field: string): string[] {
  return [...new Set(field.split(CLOZE_START).filter((_, at) => at % 2))];
}

/** The deletions with this number are gaps, and the others show their text. */
export function clozeQuestion(
  field: string,
  number: string,
  reader: FieldReader & ReaderContext,
): ParsedQuestion {
  if (field.includes('::image-occlusion:')) skip('unsupported', { kind: 'image occlusion' });
  if (field.search(SOUND) >= 0) flaw('media');
  const [start = '', ...parts] = field.replace(SOUND, '').split(CLOZE_START);
  const answers: string[] = [];
  let text = start;
  for (let at = 0; at < parts.length; at += 2) {
    const part = parts[at + 1]!;
    const end = part.indexOf('}}');
    if (end < 0) skip('unclosed');
    const [answer = '', hint] = part.slice(0, end).split('::');
    if (parts[at] !== number) text += answer;
    else text += gapMark(answers.push(answer) - 1) + (hint ? ` (${hint})` : '');
    text += part.slice(end + 2);
  }
  checkChoiceCount(answers.length);
  const gaps = answers.map((answer) => typedKey([plainText(proseOf(answer, reader))], reader.t));
  return { prompt: proseOf(text, reader), key: { kind: 'gaps', gaps } };
}
