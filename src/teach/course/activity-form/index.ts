import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import type { TeacherLaunch } from '../../../protocol/lti/records.js';
import { define } from '../../../ui/define.js';
import { gamesToPick } from '../../library/game-picker.js';
import { TeachScreen } from '../../screen.js';

/** Picks the game of a platform's activity, and sets its terms. */
class ActivityForm extends TeachScreen {
  @property({ attribute: false }) launch!: TeacherLaunch;
  @property({ attribute: false }) details?: ClassDetails;

  protected override render() {
    const games = gamesToPick(this.context.desk, this.t);
    return html`<ul>
      ${games.map(({ title }) => html`<li><bdi>${title}</bdi></li>`)}
    </ul>`;
  }
}

define('chalk-activity-form', ActivityForm);
