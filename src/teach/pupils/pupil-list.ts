import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { IN_COURSE } from '../course/wording.js';
import { ClassScreen } from '../screen.js';
import { idOf, membersOf } from './members.js';
import './pupil-options.js';
import { CLASS_PUPILS } from './wording.js';

/** A class's members. It may be projected, so a code or extra time shows only when asked for. */
class PupilList extends ClassScreen {
  /** The id of the pupil whose options are open. */
  @state() private openId?: string;

  private drawPupil(pupil: ClassPupil) {
    const { context, details, t } = this;
    const { id, name, platformId, hasLeft } = pupil;
    const isOpen = id === this.openId;
    const shownId = platformId ? t(IN_COURSE.id, { id: platformId }) : idOf(pupil, details);
    const options = html`<chalk-pupil-options
      .context=${context}
      .details=${details}
      .pupil=${pupil}
    ></chalk-pupil-options>`;
    return html`<li>
      <div class="pupil-row">
        <p>
          <b><bdi>${name}</bdi></b> <bdi class="soft hint">${shownId}</bdi>
          ${hasLeft ? html`<span class="badge">${t(IN_COURSE.left)}</span>` : null}
        </p>
        <button
          id="pupil-${id}"
          aria-label=${t(CLASS_PUPILS.optionsFor, { name })}
          aria-expanded=${isOpen}
          @click=${() => (this.openId = isOpen ? undefined : id)}
        >
          ${t(CLASS_PUPILS.options)}${icon(isOpen ? 'minus' : 'plus')}
        </button>
      </div>
      ${isOpen ? options : null}
    </li>`;
  }

  protected override render() {
    return html`<ul class="pupil-list">
      ${repeat(
        membersOf(this.details),
        ({ id }) => id,
        (pupil) => this.drawPupil(pupil),
      )}
    </ul>`;
  }
}

define('chalk-pupil-list', PupilList);
