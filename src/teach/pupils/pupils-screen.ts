import { html } from 'lit';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { icon } from '../../ui/icons.js';
import { drawConfirmButton } from '../confirm-button.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { TEACH } from '../wording.js';
import './add-pupils.js';
import { printCards, removeCards } from './cards.js';
import './class-link.js';
import { membersOf } from './members.js';
import './pupil-list.js';
import { pupilsStyles } from './styles.js';
import './waiting-list.js';
import { CLASS_PUPILS, PUPIL_CARDS } from './wording.js';

/** A class's Pupils tab. */
export class PupilsScreen extends ClassScreen {
  static override styles = pupilsStyles;

  private readonly running = new Running(this);

  override disconnectedCallback() {
    super.disconnectedCallback();
    removeCards();
  }

  private resetCodes(pupils: ClassPupil[]) {
    return this.running.run(async () => {
      const pupilIds = pupils.map(({ id }) => id);
      await this.context.call('resetCodes', { classId: this.details.id, pupilIds });
      return this.t(CLASS_PUPILS.resetAllDone);
    });
  }

  private drawMembers() {
    const { context, details, t } = this;
    const pupils = membersOf(details);
    if (!pupils.length)
      return html`<section class="empty-state">
        <h3 id="pupils-title" tabindex="-1">${t(CLASS_PUPILS.none)}</h3>
        <p>${t(CLASS_PUPILS.noneNote)}</p>
      </section>`;
    return html`<section class="panel">
      <div class="spread">
        <h3 id="pupils-title" tabindex="-1">${t(TEACH.pupilCount, { count: pupils.length })}</h3>
        <div class="buttons">
          <button id="print-cards" class="primary" @click=${() => printCards(this, pupils)}>
            ${icon('print')}${t(CLASS_PUPILS.printAll)}
          </button>
        </div>
      </div>
      ${context.computer?.status ? html`<p class="soft hint">${t(PUPIL_CARDS.holdAddress)}</p>` : null}
      <chalk-pupil-list .context=${context} .details=${details}></chalk-pupil-list>
      <div class="buttons">
        ${drawConfirmButton({
          label: t(CLASS_PUPILS.resetAll),
          question: t(CLASS_PUPILS.resetAllSure),
          note: t(CLASS_PUPILS.resetAllNote),
          act: () => this.resetCodes(pupils),
        })}
      </div>
    </section>`;
  }

  protected override render() {
    const { context, details } = this;
    const waiting = html`<chalk-waiting-list
      .context=${context}
      .details=${details}
    ></chalk-waiting-list>`;
    return html`<div class="pupils-screen">
      <div class="stack">
        ${details.pupils.some(({ isWaiting }) => isWaiting) ? waiting : null} ${this.drawMembers()}
        <chalk-add-pupils .context=${context} .details=${details}></chalk-add-pupils>
      </div>
      <chalk-class-link .context=${context} .details=${details}></chalk-class-link>
    </div>`;
  }
}
