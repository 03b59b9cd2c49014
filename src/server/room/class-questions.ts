import { familyOf, type FamilyName } from '../../engine/questions/catalogue.js';
import type { Wanted } from '../../engine/questions/deck.js';
import { dealFromBank } from '../../engine/questions/draw-from-bank.js';
import type { QuestionRequest } from '../../engine/questions/draw.js';
import { idInBank, isDealt } from '../../engine/questions/ids.js';
import type { Markable, Marked } from '../../engine/questions/marking/dispatch.js';
import { QUESTION_PROVIDER, type QuestionProvider } from '../../engine/questions/provider.js';
import type { Bank, BankQuestion, Question } from '../../engine/questions/question.js';
import type { Mark } from '../../engine/questions/record.js';
import { Random } from '../../engine/random.js';
import type { Translator } from '../../engine/translator.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import { verdictUnder, withCorrectedKey } from './corrected.js';
import { withSortedChoices } from './sorted-choices.js';

/** Something that a pupil missed in an earlier week. A family or a template comes with new numbers. */
export type ReviewItem = { question: Bank[number] } | { family: FamilyName };

/** One question in so many may be for review. */
const REVIEW_EVERY = 5;

const wasAsked = (item: ReviewItem, { question }: Mark) =>
  'family' in item
    ? familyOf(question)?.name === item.family
    : idInBank(question) === idInBank(item.question);

/** The questions of a class's room, with the teacher's corrections and the pupil's review. */
export class ClassQuestions implements QuestionProvider {
  private readonly reviewBank: Bank;
  private byId?: Map<string, Bank[number]>;

  constructor(
    private readonly bank: Bank,
    /** The most pressing comes first. */
    private readonly review: ReviewItem[],
    private readonly corrections: () => Correction[],
  ) {
    this.reviewBank = review.flatMap((item) => ('question' in item ? item.question : []));
  }

  /** Whether the room could ask the question that has this id. */
  mayAsk(id: string): boolean {
    return !!familyOf({ id }) || !!this.find(id) || !!this.templateOf({ id });
  }

  /** Undoes all that varies between askings, such as the order of choices, but keeps the numbers. */
  asStored(question: Question): BankQuestion {
    if (!isDealt(question))
      return withCorrectedKey(this.find(question.id) ?? question, this.corrections());
    // A template with no level is asked at whichever one the game wants.
    const { level } = this.templateOf(question) ?? question;
    return { ...question, level, key: withSortedChoices(question.key) };
  }

  /** Gives the teacher's question with variables that this one was dealt from, if there is one. */
  templateOf(question: { id: string }): BankQuestion | undefined {
    const found = this.find(idInBank(question));
    return found?.template && found;
  }

  reviewFor(marks: readonly Mark[]): Wanted | undefined {
    if ((marks.length + 1) % REVIEW_EVERY) return undefined;
    const item = this.review.find((each) => !marks.some((mark) => wasAsked(each, mark)));
    return item && ('family' in item ? item : { id: item.question.id });
  }

  draw(request: QuestionRequest): Question {
    const wanted = this.reviewFor(request.marks);
    const bank = wanted && 'id' in wanted ? [this.find(wanted.id)!] : request.bank;
    const drawn = QUESTION_PROVIDER.draw({ ...request, bank, wanted: wanted ?? request.wanted });
    const corrected = withCorrectedKey(drawn, this.corrections());
    if (corrected === drawn) return drawn;
    return dealFromBank(corrected, drawn.level, new Random(request.deck.random));
  }

  mark(question: Markable, response: unknown, t: Translator): Marked {
    const marked = QUESTION_PROVIDER.mark(question, response, t);
    if ('reason' in marked) return marked;
    const given = { ...marked, question: question as Question };
    const correct = verdictUnder(this.corrections(), given);
    return correct === marked.correct ? marked : { ...marked, correct, advice: undefined };
  }

  /** A question for review that is in today's set too is asked as it stands there. */
  private find(id: string): Bank[number] | undefined {
    this.byId ??= new Map([...this.reviewBank, ...this.bank].map((each) => [each.id, each]));
    return this.byId.get(id);
  }
}
