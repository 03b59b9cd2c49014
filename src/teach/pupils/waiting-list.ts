import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { foldText } from '../../components/class-dashboard/headers.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { define } from '../../ui/define.js';
import { onFirstClick } from '../../ui/first-click.js';
import { drawConfirmButton } from '../confirm-button.js';
import { Running } from '../running.js';
import { ClassScreen } from '../screen.js';
import { drawMemberPicker, membersOf, nameWithId } from './members.js';
import { CLASS_PUPILS, JOINING_CLASS } from './wording.js';

/** The pupils who have asked to join. */
class WaitingList extends ClassScreen {
  private readonly running = new Running(this);

  /** Someone who is said to be on the list already, and the id of the member chosen for them. */
  @state() private matching?: { waitingId: string; memberId: string };

  /** Each answer takes its own button away, so the focus goes to a heading. */
  private async answer(job: () => Promise<string>) {
    const { focusMover } = this.context;
    if (!(await this.running.run(job))) return;
    await focusMover.moveTo(':is(#waiting-title, #pupils-title)');
  }

  private decide(call: 'approvePupils' | 'turnDownPupils', pupils: ClassPupil[]) {
    const news = call === 'approvePupils' ? JOINING_CLASS.approved : JOINING_CLASS.turnedDown;
    return this.answer(async () => {
      const pupilIds = pupils.map(({ id }) => id);
      const { count } = await this.context.call(call, { classId: this.details.id, pupilIds });
      return this.t(news, { count });
    });
  }

  private namesakeOf({ name }: ClassPupil): ClassPupil | undefined {
    return membersOf(this.details).find((each) => foldText(each.name) === foldText(name));
  }

  /** A namesake is most often a pupil who has lost their card, whose marks would be split in two. */
  private approveAll(waiting: ClassPupil[]) {
    const { context, details, t } = this;
    const pupilIds = waiting.filter((pupil) => !this.namesakeOf(pupil)).map(({ id }) => id);
    const left = waiting.length - pupilIds.length;
    const note = left ? t(JOINING_CLASS.namesakesLeft, { count: left }) : '';
    if (!pupilIds.length) return context.messages.inform(note);
    return this.answer(async () => {
      const { count } = await context.call('approvePupils', { classId: details.id, pupilIds });
      return `${t(JOINING_CLASS.approved, { count })} ${note}`.trim();
    });
  }

  private toggleMatching(waiting: ClassPupil) {
    const waitingId = waiting.id;
    const namesake = this.namesakeOf(waiting);
    const isOpen = this.matching?.waitingId === waitingId;
    this.matching = isOpen ? undefined : { waitingId, memberId: namesake?.id ?? '' };
    if (!isOpen) void this.context.focusMover.moveTo('#listed-as');
  }

  private drawMergeButton(waiting: ClassPupil, member: ClassPupil) {
    const { context, details, t } = this;
    const names = { kept: nameWithId(member, details), other: waiting.name };
    const merge = async () => {
      const input = { classId: details.id, keptId: member.id, otherId: waiting.id };
      await context.call('mergePupils', input);
      return t(CLASS_PUPILS.merged, names);
    };
    return html`<div class="buttons">
      ${drawConfirmButton({
        label: t(CLASS_PUPILS.merge),
        question: t(JOINING_CLASS.listedSure, names),
        note: t(JOINING_CLASS.listedNote, names),
        act: () => this.answer(merge),
      })}
    </div>`;
  }

  private drawMatching(waiting: ClassPupil, memberId: string) {
    const member = this.details.pupils.find(({ id }) => id === memberId);
    const field = {
      id: 'listed-as',
      label: this.t(JOINING_CLASS.listedAs),
      value: memberId,
      change: (memberId: string) => (this.matching = { waitingId: waiting.id, memberId }),
    };
    return html`<div class="matching stack">
      ${drawMemberPicker(field, waiting, this)} ${member && this.drawMergeButton(waiting, member)}
    </div>`;
  }

  private drawRequest(pupil: ClassPupil) {
    const { matching, t } = this;
    const { name } = pupil;
    const words = t(JOINING_CLASS);
    const isMatching = matching?.waitingId === pupil.id;
    // The next request slides under the pointer, where the rest of a double click would approve it.
    const approve = onFirstClick(() => this.decide('approvePupils', [pupil]));
    const matchButton = html`<button
      aria-label="${words.isListed}: ${name}"
      aria-expanded=${isMatching}
      @click=${() => this.toggleMatching(pupil)}
    >
      ${words.isListed}
    </button>`;
    return html`<li>
      <div class="spread">
        <b><bdi>${name}</bdi></b>
        <div class="buttons">
          <button aria-label="${words.approve}: ${name}" @click=${approve}>${words.approve}</button>
          ${membersOf(this.details).length ? matchButton : null}
          ${drawConfirmButton({
            label: words.turnDown,
            name: `${words.turnDown}: ${name}`,
            question: t(JOINING_CLASS.turnDownSure, { name }),
            act: () => this.decide('turnDownPupils', [pupil]),
          })}
        </div>
      </div>
      ${this.namesakeOf(pupil) && html`<p class="soft hint">${words.hasNamesake}</p>`}
      ${isMatching ? this.drawMatching(pupil, matching.memberId) : null}
    </li>`;
  }

  protected override render() {
    const { t } = this;
    const waiting = this.details.pupils.filter(({ isWaiting }) => isWaiting);
    const forAll = html`<div class="buttons">
      <button class="primary" @click=${() => this.approveAll(waiting)}>
        ${t(JOINING_CLASS.approveAll)}
      </button>
      ${drawConfirmButton({
        label: t(JOINING_CLASS.turnDownAll),
        question: t(JOINING_CLASS.turnDownAllSure, { count: waiting.length }),
        act: () => this.decide('turnDownPupils', waiting),
      })}
    </div>`;
    return html`<section class="panel">
      <div class="spread">
        <h3 id="waiting-title" tabindex="-1">${t(JOINING_CLASS.waiting)}</h3>
        ${waiting.length > 1 ? forAll : null}
      </div>
      <ul class="pupil-list">
        ${repeat(
          waiting,
          ({ id }) => id,
          (pupil) => this.drawRequest(pupil),
        )}
      </ul>
    </section>`;
  }
}

define('chalk-waiting-list', WaitingList);
