// Reads text pasted from a call's chat, and finds the other boards' lines in it.
import type { Translator } from '../../translator.js';
import type { EscapeAction } from '../state.js';
import { gameIdOf, languageMark, readCode, CallReplay, type Call, type ChatLine } from './lines.js';

const LONGEST_TRANSCRIPT = 1_000_000;

export type Fault =
  | { is: 'too-long' }
  | { is: 'altered' | 'foreign'; code: string }
  /** A clash is a sound line that tells of another move than this board knows. */
  | { is: 'missing' | 'reworded' | 'clash'; number: number };

/** What a transcript was found to hold. */
export interface TranscriptReading {
  /** For each new line in order, the actions that this board has yet to play. */
  news: EscapeAction[][];
  /** How many of its lines this board had already played. */
  repeats: number;
  faults: Fault[];
  /** The chat's side of the first clash, if it could be played in place of this board's line. */
  otherVersion?: OtherVersion;
}

export interface OtherVersion {
  line: ChatLine;
  /** The game as it stood before either version. */
  before: CallReplay;
}

interface FoundLine {
  number: number;
  picks: number[];
  language: string;
  /** The text since the code before. */
  before: string;
}

const CODE = /\[esc-[\w-]*|\besc-\w*-[\w-]*/g;

/** A chat changes quotes, case and line breaks, but not the letters. */
const lettersOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A code may also stand alone, at the start of a line or after a sender's name. */
function saysTheSame(before: string, words: string): boolean {
  const near = before.slice(-4 * words.length);
  return (
    lettersOf(near).endsWith(lettersOf(words)) ||
    /[:\])]\s*$/.test(near) ||
    !lettersOf(near.split(/[\n\r]/).at(-1)!)
  );
}

function findLines(text: string, invitation: string, faults: Fault[]): FoundLine[] {
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .replace(/[‐-―−]/g, '-')
    .toLowerCase();
  let from = 0;
  return [...plain.matchAll(CODE)].flatMap(({ 0: matched, index }) => {
    const before = plain.slice(from, index);
    from = index + matched.length;
    const code = matched.replace('[', '');
    const read = readCode(code);
    if (read?.gameId === gameIdOf(invitation)) return { ...read, before };
    faults.push({ is: read ? 'foreign' : 'altered', code: code.slice(0, 40) });
    return [];
  });
}

/** Words in another language cannot be checked, and the code alone says what was done. */
const isWordedAs = ({ language, before }: FoundLine, words: string, t: Translator) =>
  language !== languageMark(t) || saysTheSame(before, words);

const isSameMove = (one: Pick<ChatLine, 'picks'>, other: Pick<ChatLine, 'picks'>) =>
  String(one.picks) === String(other.picks);

function otherVersionOf(
  game: CallReplay,
  found: FoundLine,
  wordLine: (line: ChatLine) => string,
  t: Translator,
): OtherVersion | undefined {
  const before = game.before(found.number);
  const trial = before.fork();
  for (const pick of found.picks) trial.take(pick);
  const line = trial.whole[found.number - 1];
  const isSound = line && isSameMove(line, found) && isWordedAs(found, wordLine(line), t);
  return isSound ? { line, before } : undefined;
}

/** Finds the lines in any text, and tries the new ones on a copy of the game. */
export function readTranscript(
  text: string,
  call: Call,
  wordLine: (line: ChatLine) => string,
  t: Translator,
  soFar = CallReplay.of(call),
): TranscriptReading {
  if (text.length > LONGEST_TRANSCRIPT)
    return { news: [], repeats: 0, faults: [{ is: 'too-long' }] };
  const result: TranscriptReading = { news: [], repeats: 0, faults: [] };
  const found = findLines(text, call.invitation, result.faults).sort((a, b) => a.number - b.number);
  let game = soFar.fork();
  const agreed = new Set<number>();
  let disputed: number | undefined;
  for (const each of found) {
    const { number, picks } = each;
    // The lines after a disputed one would be played from the wrong position.
    if (disputed && number > disputed && !agreed.has(disputed)) break;
    const done = game.whole.length;
    if (number > done + 1) {
      result.faults.push({ is: 'missing', number: done + 1 });
      break;
    }
    const confirmedPicks = game.picks;
    const known = game.lines[number - 1]?.picks.length ?? 0;
    const isTaken = number > done && picks.slice(known).every((pick) => game.take(pick));
    const line = game.lines[number - 1];
    const fits = line?.isWhole && isSameMove(line, each);
    if (fits && isWordedAs(each, wordLine(line), t)) {
      agreed.add(number);
      if (isTaken) result.news.push(line.actions.slice(known));
      else result.repeats++;
      continue;
    }
    result.faults.push({ is: fits ? 'reworded' : 'clash', number });
    if (number > done) game = CallReplay.of({ ...call, picks: confirmedPicks }, soFar.fork());
    if (fits) continue;
    disputed = number;
    result.otherVersion ??= otherVersionOf(game, each, wordLine, t);
  }
  return result;
}
