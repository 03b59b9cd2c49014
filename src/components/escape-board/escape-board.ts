import type { Escape } from '../../engine/escape/rules.js';
import type { EscapeOptions } from '../../engine/escape/settings.js';
import { escapeDefinition } from '../../games/escape/definition.js';
import { propertiesFor } from '../../runtime/attributes.js';
import { LinkedSetting } from '../../runtime/link/linked-setting.js';
import { QuestionGameElement } from '../../runtime/question-game-element.js';
import { loadReporter } from '../lms-reporter/load.js';

/**
 * A race out of a winter forest, on one screen, over a video call, or on paper.
 *
 * @tag escape-board
 *
 * @csspart board - The map and its tokens.
 * @csspart spotlight - The last roll, card or battle.
 * @csspart commentary - The words that tell what has just happened.
 * @csspart players - The list of players and what they hold.
 * @csspart log - Every turn in words.
 * @csspart call - The lines to copy and paste, over a call.
 * @csspart question - The question card.
 * @csspart answer - The field for a typed answer.
 * @csspart choice - Each answer to choose from.
 * @csspart check - The Check button.
 * @csspart feedback - The verdict, the answer and the working.
 */
export class EscapeBoard extends QuestionGameElement<Escape> {
  static override properties = propertiesFor(escapeDefinition.options);

  /** `standard`, `short`, `random`, or a map of your own as text. Without it, the players choose. */
  declare map?: string | readonly string[];

  constructor() {
    super(escapeDefinition, loadReporter);
  }

  private readonly invitation = new LinkedSetting(this, escapeDefinition.features.link!, () =>
    this.startOver(),
  );

  /** @internal */
  override get options(): EscapeOptions {
    const venue = this.isGraded ? 'screen' : undefined;
    const invitation = this.invitation.pending;
    // There is no sprint over a call, and an invitation overrules every other option.
    return { ...super.options, venue, invitation, ...(invitation && { pace: undefined }) };
  }

  /** @internal */
  override get skipsSetUp(): boolean {
    return this.autostart || !!this.invitation.pending;
  }
}
