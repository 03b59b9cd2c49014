// Cuts apart what was typed on one line: a question and its choices, choices in a row, or an answer.
import { checkLineCount, SPACING, type Line } from './source.js';
import { slice, trim } from './styled.js';
import { isFirstLetter, SHAPE, startsChoices, TICKS, tokenOf, type Token } from './tokens.js';
import { ANSWER_LABEL, EXPLANATION_LABEL, QUESTION_WORDS } from './vocabulary.js';

const LONGEST_CUT = 3000;
const MOST_IN_ROWS = 8;
const INNER_LETTER = new RegExp(`(\\s)([*${TICKS}]?(\\(?)([a-hA-H])([.)]))`, 'gu');
/** An answer may follow the end of a sentence, a blank or a wide space. */
const BEFORE_ANSWER =
  /[?.!_)\t] ?(?=[A-ZĐ(])| (?= [A-ZĐ])|\s(?=\p{Lu}[\p{L} ]{2,20}: ?\(?\w\)?$)/gu;
/** An arrow or a dash that points to the answer would give it away, if it were left on a choice. */
const LEAD_TO_ANSWER = / (?:[←→–—]|<?[-=]{1,3}>?) {1,3}$/;
const TRAILING_LABEL = new RegExp(` (?:${QUESTION_WORDS}) \\d{1,5}:$`, 'iu');

interface Place {
  at: number;
  letter: string;
  shape: string;
  /** A tab or several spaces come before it. */
  isWide: boolean;
}

function placesIn(text: string): Place[] {
  if (text.length > LONGEST_CUT) return [];
  return [...text.matchAll(INNER_LETTER)].map(
    ({ index, 1: space, 3: open, 4: name, 5: close }) => ({
      at: index + 1,
      letter: name!.toLowerCase(),
      shape: `${open}${/[a-h]/.test(name!) ? 'a' : 'A'}${close}`,
      isWide: space === '\t' || /\s/.test(text[index - 1] ?? ''),
    }),
  );
}

function cut(line: Line, places: number[]): Line[] {
  return [0, ...places].map((from, at) => ({
    ...line,
    ...trim(slice(line, from, places[at])),
    isRow: false,
    ...(at && { spacing: SPACING.none, isHeading: false }),
  }));
}

const letterAfter = (letter: string) => String.fromCharCode(letter.charCodeAt(0) + 1);

/** Cuts `d) blue Question 2:`, as text from a PDF has it. */
function withLabelCut(token: Token): Token[] {
  const { line, kind, rest } = token;
  const mayRunOn = kind !== 'question' && kind !== 'text' && rest.text.length <= LONGEST_CUT;
  const length = mayRunOn && TRAILING_LABEL.exec(rest.text)?.[0].length;
  return length ? cut(line, [line.text.length - length]).map(tokenOf) : [token];
}

/** Cuts `What is 2 + 2? Answer: 4`, and `Q: Who? A: Me`. */
function withAnswerCut(token: Token): Token[] {
  const { line, kind, shape } = token;
  const { text } = line;
  if (text.length > LONGEST_CUT || kind === 'answer' || kind === 'explanation') return [token];
  const labelLength = text.length - token.rest.text.length;
  for (const { index, 0: before } of text.matchAll(BEFORE_ANSWER)) {
    const at = index + before.length;
    if (at <= labelLength) continue;
    const isBracketed = text[at] === '(' && text.endsWith(')');
    const rest = isBracketed ? text.slice(at + 1, -1) : text.slice(at);
    const label = ANSWER_LABEL.exec(rest);
    const isLabelled = label?.[0].includes(':') && !label.groups!.loose && rest !== label[0];
    if (!isLabelled && !(shape === SHAPE.worded && /^A: (?!.* B: )/.test(rest))) continue;
    const arrow = kind === 'choice' ? LEAD_TO_ANSWER.exec(text.slice(labelLength, at)) : null;
    const lead = arrow?.[0].length ?? 0;
    const [question, , answer] = cut(line, [at - lead, at]) as [Line, Line, Line];
    return [question, isBracketed ? { ...answer, ...slice(answer, 1, -1) } : answer].map(tokenOf);
  }
  return [token];
}

/** An answer that was written beside its choice goes after the last choice, or it would end the list. */
function withAnswersLast(tokens: Token[]): Token[] {
  const moved = [...tokens];
  for (const [at, token] of tokens.entries()) {
    const above = tokens[at - 1];
    if (token.kind !== 'answer' || above?.kind !== 'choice') continue;
    if (above.line.number !== token.line.number) continue;
    const isLater = (next?: Token) => next?.kind === 'choice' && !startsChoices(next);
    for (let to = at; isLater(tokens[to + 1]); to++)
      [moved[to], moved[to + 1]] = [tokens[to + 1]!, token];
  }
  return moved;
}

/** Cuts `Answer: B. Explanation: …`. */
function withExplanationCut(token: Token): Token[] {
  if (token.kind !== 'answer') return [token];
  const { text } = token.line;
  for (const { index, 0: gap } of text.slice(0, LONGEST_CUT).matchAll(/[ |]{1,3}(?=\p{Lu})/gu)) {
    const rest = text.slice(index + gap.length);
    if (!EXPLANATION_LABEL.exec(rest)?.[0].includes(':')) continue;
    const [answer, , explanation] = cut(token.line, [index, index + gap.length]);
    return [answer!, explanation!].map(tokenOf);
  }
  return [token];
}

/** Cuts `Which? a) this b) that`, unless the real choices are on the lines below. */
function withChoicesCut(token: Token, below?: Token): Token[] {
  if ((token.kind !== 'question' && token.kind !== 'text') || startsChoices(below)) return [token];
  const places = placesIn(token.line.text);
  const first = places.find(({ letter }) => letter === 'a');
  if (!first) return [token];
  const seconds = places.filter(({ at, shape }) => at > first.at && shape === first.shape);
  const isEnded = first.isWide || /[?:._…)]\s$/.test(token.line.text.slice(first.at - 2, first.at));
  const hasSecond =
    seconds.some(({ letter }) => letter === 'b') ||
    (below?.kind === 'choice' && below.name === 'b');
  if (!hasSecond || (!isEnded && seconds.length < 2)) return [token];
  return cut(token.line, [first.at]).map(tokenOf);
}

/** After a single space, only the next letter starts a choice. */
function cutRow(row: Token, mayBeNarrow: boolean): Token[] {
  const labelLength = row.line.text.length - row.rest.text.length;
  let last = row.name;
  const places = placesIn(row.line.text).filter(({ at, letter, shape, isWide }) => {
    const isNext = isWide ? letter > last : mayBeNarrow && letter === letterAfter(last);
    if (!isNext || at <= labelLength || shape !== row.shape) return false;
    last = letter;
    return true;
  });
  if (!places.length) return [row];
  const starts = places.map(({ at }) => at);
  return cut(row.line, starts).map(tokenOf);
}

/** Rows are cut only if that gives each letter once, so that `A. Susan B. Anthony` stays whole. */
function cutRows(rows: Token[]): Token[] {
  for (const mayBeNarrow of [true, false]) {
    const cuts = rows.map((row) => cutRow(row, mayBeNarrow));
    const choices = cuts.flat().sort((a, b) => (a.name < b.name ? -1 : 1));
    const isWhole = 'abcdefgh'.startsWith(choices.map(({ name }) => name || '?').join(''));
    if (!isWhole || (mayBeNarrow && cuts[0]!.length === 1)) continue;
    // Only the first choice is set apart from what is above it.
    for (const { line } of choices.slice(1))
      if (rows.length < choices.length) line.spacing = SPACING.none;
    return choices;
  }
  // A last line that is lettered in another way may be the next section's heading.
  const last = rows.at(-1)!;
  return last.shape === rows[0]!.shape ? rows : [...cutRows(rows.slice(0, -1)), last];
}

export function tokensOf(lines: Line[]): Token[] {
  const whole = lines.map(tokenOf).flatMap(withLabelCut);
  const parts = whole
    .flatMap((token, at) => (startsChoices(whole[at + 1]) ? token : withAnswerCut(token)))
    .flatMap(withExplanationCut)
    .flatMap((token, at, all) => withChoicesCut(token, all[at + 1]));
  const tokens = withAnswersLast(parts);

  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    let end = at + 1;
    if (tokens[at]!.kind === 'choice' && isFirstLetter(tokens[at]!.name)) {
      const isRow = (token?: Token) => token?.kind === 'choice' && !startsChoices(token);
      while (end - at < MOST_IN_ROWS && isRow(tokens[end])) end++;
      result.push(...cutRows(tokens.slice(at, end)));
    } else result.push(tokens[at]!);
    checkLineCount(result.length);
    at = end;
  }
  return result;
}
