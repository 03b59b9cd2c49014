import { property } from 'lit/decorators.js';
import type { GameTypes } from '../engine/game.js';
import { numeric } from './attributes.js';
import { BankController } from './bank/bank-controller.js';
import { GameElement } from './game-element.js';

/** The element of a game that can ask a teacher's own questions. */
export abstract class QuestionGameElement<T extends GameTypes> extends GameElement<T> {
  /** The address of a question file. */
  @property() questions?: string;

  /** Questions as data: a file's text or bytes, or an object in Chalkplay's JSON form. */
  @property({ attribute: false }) bank?: string | object;

  /** The least number of questions that a score is out of. */
  @property({ converter: numeric, attribute: 'min-questions' }) minQuestions?: number;

  /** Multiplies every question's time. */
  @property({ converter: numeric, attribute: 'time-scale' }) timeScale?: number;

  /** @internal */
  readonly bankController = new BankController(this, {
    errors: this.errors,
    isPlaying: () => !!this.lifeCycle.session,
    loadQuestions: () => this.loader.loadQuestions(),
    onChange: () => this.lifeCycle.checkSettings(),
  });

  /** @internal */
  protected override get sharedOptions(): object {
    const { minQuestions, timeScale } = this;
    const questionBank = this.bankController.questions;
    return { ...super.sharedOptions, minQuestions, timeScale, questionBank };
  }

  /**
   * A save outlasts a change to what its bank holds.
   * @internal
   */
  override get identity(): object {
    return { ...this.options, questionBank: this.questions };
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
