import { html } from 'lit';
import type { OtherTeacher } from '../../protocol/computer.js';
import type { Place } from '../context.js';
import type { PageContext } from '../page-context.js';
import { COMPUTER } from './wording.js';

/** Lists what other teachers keep on this computer. A press signs the browser in as one of them. */
export function drawOtherClasses(page: PageContext) {
  const { computer, messages, t } = page;
  const teachers = computer.status?.otherTeachers ?? [];
  if (!teachers.length) return null;
  const drawButton = (teacherId: string, label: string, place: Place) => {
    const open = () =>
      messages.reportErrors(async () => {
        await computer.signInAs(teacherId);
        await page.refresh();
        page.go(place);
      });
    return html`<button @click=${open}><bdi>${label}</bdi></button>`;
  };
  const drawTeacher = ({ id, classes }: OtherTeacher) =>
    classes.length
      ? classes.map(({ id: classId, name }) =>
          drawButton(id, name, { screen: 'class', classId, tab: 'homework' }),
        )
      : drawButton(id, t(COMPUTER.others.library), { screen: 'library' });
  return html`<section class="panel other-classes" aria-labelledby="other-classes">
    <p>
      <b id="other-classes">${t(COMPUTER.others.title)}</b><br />
      <span class="soft">${t(COMPUTER.others.note)}</span>
    </p>
    <div class="buttons">${teachers.map(drawTeacher)}</div>
  </section>`;
}
