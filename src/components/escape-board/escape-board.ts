import { property } from 'lit/decorators.js';
import type { Escape } from '../../engine/escape/rules.js';
import { readSettings, SEATING, type EscapeOptions } from '../../engine/escape/settings.js';
import { given } from '../../engine/settings.js';
import { drawPicture } from '../../games/escape/art/map.js';
import { CHOICES, ESCAPE } from '../../games/escape/wording.js';
import { AskingElement } from '../../runtime/bank/asking-element.js';
import { LinkedSetting } from '../../runtime/link/linked-setting.js';
import type { GameKind } from '../../ui/scene.js';

const KIND: GameKind<Escape> = {
  tag: 'escape-board',
  words: ESCAPE,
  seating: SEATING,
  choices: (options, t) => [
    ...(given(options, 'map')
      ? []
      : [{ name: 'map', label: t(CHOICES.map), options: t(CHOICES.maps) }]),
    // A line of chat has no room for an answer.
    ...(options.questionBank || options.venue
      ? []
      : [{ name: 'venue', label: t(CHOICES.venue), options: t(CHOICES.venues) }]),
  ],
  preview({ venue, ...options }, seed, t) {
    const { seats, map } = readSettings(options, seed, t);
    return {
      seats,
      drawPicture: () => drawPicture(map, t),
      takesComputers: venue !== 'call',
      asksQuestions: !!options.questionBank,
      print: async (root) =>
        (await import('../../games/escape/print/index.js')).printKit(map, root, t),
    };
  },
  load: async () => (await import('../../games/escape/renderer/index.js')).renderer,
  loadKit: async () => (await import('../../games/escape/kit/script.js')).script,
  loadPrediction: async () => (await import('../../engine/escape/prediction.js')).prediction,
  loadCompaction: async () => (await import('../../engine/escape/compaction.js')).compaction,
};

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
 */
export class EscapeBoard extends AskingElement<Escape> {
  /** `standard`, `short`, `random`, or a map of your own as text. Without it, the players choose. */
  @property() map?: string | readonly string[];

  /** @internal */
  override readonly kind = KIND;

  private readonly invitation = new LinkedSetting(this, 'call', () => this.startOver());

  /** @internal */
  override get options(): EscapeOptions {
    const venue = this.isGraded ? 'screen' : undefined;
    return { ...super.options, map: this.map, venue, invitation: this.invitation.pending };
  }

  /** @internal */
  override get skipsSetUp(): boolean {
    return this.autostart || !!this.invitation.pending;
  }
}
