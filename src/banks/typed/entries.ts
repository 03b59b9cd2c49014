// Goes down a quiz's lines, and gathers them into questions.
import { LIMITS, refusal } from '../limits.js';
import {
  areChoices,
  followsStatements,
  isFirstChoice,
  isNextChoice,
  itemsAt,
  namesChoice,
  type Position,
} from './choice-lists.js';
import { append, choiceOf, isAsking, isOpen, newEntry, textOfLines, type Entry } from './entry.js';
import { hasKey } from './marks.js';
import { SPACING, type Line } from './source.js';
import { afterTail, isHeading, promptStart } from './surroundings.js';
import { SHAPE, type Token } from './tokens.js';
import { SIGNPOST, type Field } from './vocabulary.js';
import { TYPED } from './wording.js';

const LONE_LETTER = /^\(?[a-h][.)]?$/i;
const LINE_TO_WRITE_ON = /^[_.… ]*$/;

export class EntryReader implements Position {
  readonly entries: Entry[] = [];
  entry?: Entry;
  loose: Line[] = [];
  /** Fields that were given above their question. */
  private fields: Entry['fields'] = {};

  /** Reads the token at `at`, and gives the place of the next that is to be read. */
  read(tokens: Token[], at: number): number {
    const token = tokens[at]!;
    if (token.kind === 'item') return this.readList(tokens, at);
    if (token.kind === 'question') this.readLabel(token);
    else if (token.kind === 'choice') this.readChoice(token);
    else if (token.kind === 'answer') this.readAnswer(token);
    else if (token.kind === 'explanation') this.readExplanation(token);
    else if (token.kind === 'field') this.readField(token);
    else this.readText(token);
    return at + 1;
  }

  /** Ends the question that is being read, and gives the lines that are left over. */
  close(): Line[] {
    const rest = afterTail(this.entry, this.loose.splice(0), false);
    this.entry = undefined;
    return rest;
  }

  private get open(): Entry | undefined {
    return this.entry && isOpen(this.entry) ? this.entry : undefined;
  }

  private begin(line: Line, parts: Partial<Entry>): Entry {
    if (this.entries.length >= LIMITS.questions) throw refusal('tooMany');
    this.entry = newEntry(line, { ...parts, fields: this.fields });
    this.entries.push(this.entry);
    this.fields = {};
    return this.entry;
  }

  /** Gives the entry whose text has just ended. If it has no label, this is where it begins. */
  private endPrompt(below: Line): Entry {
    const { open, entry } = this;
    const loose = this.loose.splice(0);
    const hasOwnHeading = loose.some((line) => isHeading(line) && isAsking(line.text));
    if (open && !(open.prompt.length && hasOwnHeading)) {
      append(open.prompt, loose);
      return open;
    }
    const lines = afterTail(entry, loose, true);
    const start = promptStart(lines, !entry);
    const prompt = lines.slice(start);
    const second = prompt.findIndex(({ spacing }, at) => at && spacing >= SPACING.blank);
    const mayExplain = entry?.explanation.length && !start;
    const isUnclear =
      second > 0 &&
      (mayExplain || [prompt[second - 1]!, prompt.at(-1)!].every(({ text }) => text.endsWith('?')));
    return this.begin(prompt[0] ?? below, {
      preamble: lines.slice(0, start),
      prompt,
      doubts: isUnclear ? [TYPED.unclearStart] : [],
    });
  }

  private explainWithLoose(entry: Entry): void {
    append(entry.explanation, afterTail(entry, this.loose.splice(0), false));
  }

  private readLabel(token: Token): void {
    const { line, rest, name } = token;
    const prompt = rest.text ? [{ ...line, ...rest, isRow: false }] : [];
    const { open, loose } = this;
    if (!name && open?.label?.name && open.prompt.length + loose.length < 2) {
      // This is `Question:` under a numbered heading, or a statement that is called Q.
      append(loose, open.line.isHeading || !open.prompt.length ? prompt : [line]);
    } else this.begin(line, { label: token, preamble: this.close(), prompt });
  }

  private readChoice(token: Token): void {
    const { entry, loose } = this;
    const hasType = !!(this.fields.type ?? this.open?.fields.type);
    if (entry && isNextChoice(token, this)) {
      append(entry.choices.at(-1)!.lines, loose.splice(0));
      entry.choices.push(choiceOf(token));
    } else if (namesChoice(token, this)) this.readAnswer({ ...token, rest: token.line });
    else if (!isFirstChoice(token, this, hasType)) this.readText(token);
    else this.startChoices([token], followsStatements(token, this));
  }

  /** Where they follow statements, what was taken for the choices so far is part of the question. */
  private startChoices(tokens: Token[], isAfterStatements: boolean): void {
    const { entry, loose } = this;
    const choices = tokens.map(choiceOf);
    if (entry && isAfterStatements) {
      for (const statement of entry.choices)
        append(entry.prompt, [statement.token.line, ...statement.lines.slice(1)]);
      append(entry.prompt, loose.splice(0));
      entry.choices = choices;
    } else this.endPrompt(tokens[0]!.line).choices = choices;
  }

  private readList(tokens: Token[], from: number): number {
    const items = itemsAt(tokens, from);
    const end = from + items.length;
    const first = items[0]!;
    if (areChoices(items, tokens[end], this))
      this.startChoices(items, !!first.name && followsStatements(first, this));
    else for (const item of items) this.readText(item);
    return end;
  }

  /** Whether the loose lines above an answer are a question of their own, which has no label. */
  private answersLoose({ line, rest }: Token, entry: Entry): boolean {
    const { loose } = this;
    const last = loose.at(-1);
    if (!last || (line.isHidden && !last.text.endsWith('?'))) return false;
    const asks = isAsking(textOfLines(loose));
    if (entry.choices.length && !entry.answerLine) {
      const isWrappedChoice = !asks && loose.every(({ spacing }) => spacing === SPACING.none);
      if (isWrappedChoice || LONE_LETTER.test(rest.text)) return false;
    }
    return asks || !entry.label;
  }

  private readAnswer(token: Token): void {
    const { rest, line, shape } = token;
    let { entry } = this;
    if (!entry || isOpen(entry) || this.answersLoose(token, entry)) entry = this.endPrompt(line);
    else this.explainWithLoose(entry);
    const isWorking = entry.answers.length && shape === SHAPE.loose;
    if (isWorking || (entry.explanation.length && hasKey(entry))) {
      entry.explanation.push(line);
      return;
    }
    if (!entry.answers.length) entry.answerLine = token;
    if (!LINE_TO_WRITE_ON.test(rest.text)) entry.answers.push(rest);
  }

  private readExplanation(token: Token): void {
    const { entry } = this;
    if (!entry) return this.readText(token);
    const choice = entry.answerLine ? undefined : entry.choices.at(-1);
    if (choice && token.shape === SHAPE.loose) {
      choice.feedback = token.rest;
      return;
    }
    if (isOpen(entry)) append(entry.prompt, this.loose.splice(0));
    else this.explainWithLoose(entry);
    entry.explanation.push(token.rest);
  }

  private readField({ name, rest, line }: Token): void {
    const field = name as Field;
    const { entry, open, loose } = this;
    const isJoined = line.spacing < SPACING.blank;
    // Within a question's text, `Source: a diary` may be something that it asks about.
    const isInPrompt =
      isJoined && !line.isHidden && (open || (loose.length && !entry?.explanation.length));
    if (isInPrompt && (field === 'other' || field === 'title')) {
      loose.push(line);
      return;
    }
    const isUsuallyAbove = field === 'type' || field === 'title';
    const isOwn =
      entry && !loose.length && (isJoined || line.isHidden) && (open || !isUsuallyAbove);
    (isOwn ? entry.fields : this.fields)[field] = rest.text;
  }

  private readText(token: Token): void {
    const { entry, loose } = this;
    const { line, kind, name, rest } = token;
    if (SIGNPOST.test(line.text)) return;
    if (!entry || loose.length) loose.push(line);
    else if (entry.choices.length && !entry.answerLine && LONE_LETTER.test(line.text))
      this.readAnswer({ ...token, rest: line });
    else if (isAwaitedAnswer(line, entry))
      entry.answers.push(kind === 'item' && !name ? rest : line);
    else loose.push(line);
  }
}

/** `Answer:` may stand alone, with the answer under it. */
function isAwaitedAnswer(line: Line, { answerLine, answers, explanation }: Entry): boolean {
  if (!answerLine || answerLine.rest.text || answers.length || explanation.length) return false;
  const isUnder = line.spacing < SPACING.blank || line.isHidden || answerLine.line.isHeading;
  return !!isUnder && !LINE_TO_WRITE_ON.test(line.text) && !line.text.endsWith('?');
}
