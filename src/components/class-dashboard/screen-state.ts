import type { ReactiveControllerHost } from 'lit';

type Selections = Pick<
  ScreenState,
  'tableSize' | 'openPupil' | 'newcomer' | 'toRemove' | 'confirming' | 'shownRound' | 'planning'
>;

/** What the teacher has chosen or opened on the dashboard, which the server knows nothing of. */
export class ScreenState {
  /**
   * How many sit at each table of a class that is being set up. Without it, the game's usual
   * number.
   */
  tableSize?: number;
  /** The id of the pupil whose options are open. */
  openPupil?: number;
  /** The id of the pupil whose device is to be given the open pupil's seat. */
  newcomer?: number;
  /** The ids of the pupils who are ticked, while the list for removing several is open. */
  toRemove?: number[];
  /** The question of the button that is waiting for a second press. */
  confirming?: string;
  /** The earlier round, from 0, whose results are on show in place of the present one's. */
  shownRound?: number;
  /** The room's next game is being chosen: as a built-in topic, or with the whole form. */
  planning?: 'topic' | 'form';

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  change(selections: Selections): void {
    Object.assign(this, selections);
    this.redraw();
  }

  redraw(): void {
    this.host.requestUpdate();
  }
}
