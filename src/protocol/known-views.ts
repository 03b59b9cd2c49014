import { applyChanges, type Changes } from './changes.js';
import type { Overview, Play, PlayChanges } from './messages.js';

/** A device's copies of what it was last told, which it brings up to date as changes come. */
export class KnownViews {
  play?: Play;
  overview?: Overview;

  changePlay([ofTable, ofSeat, happenings]: PlayChanges): Play {
    const play = this.play!;
    applyChanges(play, ofTable);
    applyChanges(play, ofSeat);
    play.happenings = happenings;
    play.isWhole = false;
    return play;
  }

  changeOverview(changes: Changes): Overview {
    applyChanges(this.overview!, changes);
    return this.overview!;
  }
}
