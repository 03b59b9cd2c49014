import { property } from 'lit/decorators.js';
import type { GameTypes } from '../engine/game.js';
import { isSprint } from '../engine/pace.js';
import { asksQuestions } from '../games/definition.js';
import { numeric, onOrOff } from './attributes.js';
import { BankController } from './bank/bank-controller.js';
import { GameElement } from './game-element.js';

/** The element of a game that can ask a teacher's own questions. */
export abstract class QuestionGameElement<T extends GameTypes> extends GameElement<T> {
  /** The address of a question file. */
  @property() questions?: string;

  /**
   * Questions as data: a file's text or bytes, an object in Chalkplay's JSON form, or a list of
   * questions from `chalkplay/questions`.
   */
  @property({ attribute: false }) bank?: string | object;

  /** The least number of questions that a score is out of. */
  @property({ converter: numeric, attribute: 'min-questions' }) minQuestions?: number;

  /** Multiplies every question's time, or in a sprint every wait. */
  @property({ converter: numeric, attribute: 'time-scale' }) timeScale?: number;

  /** With `sprint`, every move is earned by a right answer, and nobody waits for anyone. */
  @property() pace?: 'classic' | 'sprint';

  /** In a sprint, the number of right answers that earns full marks. */
  @property({ converter: numeric }) goal?: number;

  /** In a sprint, the questions follow each pupil. */
  @property({ converter: onOrOff }) adapt = false;

  /** The built-in questions to ask: whole topics or single families, with commas between. */
  @property() topics?: string | readonly string[];

  /** @internal */
  readonly bankController = new BankController(this, {
    errors: this.errors,
    isPlaying: () => !!this.lifeCycle.session,
    loadQuestions: () => this.loader.loadQuestions(),
    onChange: () => this.lifeCycle.checkSettings(),
  });

  /** @internal */
  protected override get sharedOptions(): object {
    const { minQuestions, timeScale, pace, goal, adapt, topics } = this;
    const questionBank = this.bankController.questions;
    // A setting that has no effect is left out, so that it does not change where a game is saved.
    return {
      ...super.sharedOptions,
      ...(this.asksQuestions && { minQuestions, timeScale, questionBank }),
      ...(isSprint(this) && { goal, adapt, topics }),
      pace,
    };
  }

  /** @internal */
  get asksQuestions(): boolean {
    return asksQuestions(this.definition, this);
  }

  /**
   * A save outlasts a change to what its bank holds.
   * @internal
   */
  override get identity(): object {
    return { ...this.options, questionBank: this.asksQuestions ? this.questions : undefined };
  }

  /** @internal */
  get inlineQuestionIds(): string[] {
    return this.bankController.inlineIds;
  }

  /** @internal */
  loadBank(): Promise<void> | undefined {
    return this.bankController.load();
  }

  /**
   * A gradebook has by now given up on its saved game, so there only a reload can start afresh.
   * @internal
   */
  get retryQuestions(): (() => void) | undefined {
    if (!this.questions || this.isGraded) return undefined;
    return () => {
      this.bankController.forgetReading();
      void this.lifeCycle.open();
    };
  }
}
