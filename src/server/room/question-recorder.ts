import type { QuestionRequest } from '../../engine/questions/draw.js';
import type { Markable, Marked } from '../../engine/questions/marking/dispatch.js';
import { QUESTION_PROVIDER, type QuestionProvider } from '../../engine/questions/provider.js';
import type { Question } from '../../engine/questions/question.js';
import type { Mark } from '../../engine/questions/record.js';
import type { Translator } from '../../engine/translator.js';
import type { QuestionFacts } from './entries.js';

/**
 * A room's question provider. It notes each question and verdict, so that they can be stored. When
 * an entry is replayed it hands the rules the stored ones, whatever today's code would give.
 */
export class QuestionRecorder implements QuestionProvider {
  /** What today's generators and marking gave for the present entry. */
  facts: QuestionFacts = {};
  private stored: QuestionFacts = {};

  constructor(private readonly provider = QUESTION_PROVIDER) {}

  /** Starts an entry. One that is being replayed brings its stored facts. */
  begin(stored: QuestionFacts = {}): void {
    this.facts = {};
    this.stored = stored;
  }

  reviewFor(marks: readonly Mark[]) {
    return this.provider.reviewFor?.(marks);
  }

  draw(request: QuestionRequest): Question {
    const questions = (this.facts.questions ??= []);
    // A replay draws too, as that is what moves the deck on.
    return note(questions, this.stored.questions, () => this.provider.draw(request));
  }

  mark(question: Markable, response: unknown, t: Translator): Marked {
    const verdicts = (this.facts.verdicts ??= []);
    return note(verdicts, this.stored.verdicts, () => this.provider.mark(question, response, t));
  }
}

/** Adds what today's code gives to `noted`. The stored fact in its place wins, even over an error. */
function note<Fact>(noted: Fact[], stored: Fact[] | undefined, workOut: () => Fact): Fact {
  const fact = stored?.[noted.length];
  try {
    noted.push(workOut());
  } catch (error) {
    if (!fact) throw error;
    noted.length++;
  }
  return fact ?? noted.at(-1)!;
}
