// The cards that pupils sign in with. They are never on screen, which may be projected.
import { css, html, render } from 'lit';
import { inHalves, pupilsLink } from '../../protocol/classes/codes.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { ROOM } from '../../runtime/room/wording.js';
import { drawQr } from '../../ui/qr.js';
import type { ClassScreen } from '../screen.js';
import { isOnlyHere } from '../../runtime/room/addresses.js';
import { drawPupilsAddress } from './address.js';
import { idOf } from './members.js';
import { JOINING_CLASS, PUPIL_CARDS } from './wording.js';

const SHEET_ID = 'pupil-cards';

/** Two cards across and four down fit within the margins of both A4 and Letter paper. */
const sheetStyles = css`
  #pupil-cards {
    display: none;
  }
  @page {
    margin: 12mm;
  }
  @media print {
    html:root {
      background: none;
      color-scheme: light;
    }
    html > body {
      padding: 0;
    }
    body > :not(#pupil-cards) {
      display: none;
    }
    #pupil-cards {
      display: block;
      color: #000;
      font-size: 0;
    }
  }
  .pupil-card {
    /* No browser splits an inline box across pages. */
    display: inline-block;
    box-sizing: border-box;
    inline-size: 50%;
    min-block-size: 61mm;
    padding: 4mm;
    border: 0.2mm dashed #777;
    font:
      9pt/1.25 system-ui,
      sans-serif;
    vertical-align: top;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .pupil-card :is(h2, p, dl, dd) {
    margin: 0;
  }
  .pupil-card h2 {
    font-size: 14pt;
  }
  .pupil-card > div {
    display: flex;
    gap: 2mm;
    align-items: center;
    margin-block: 1.5mm;
    border-block-start: 0.4mm solid;
    padding-block-start: 1.5mm;
  }
  .pupil-card .qr {
    flex: none;
    inline-size: 34mm;
    shape-rendering: crispEdges;
  }
  .pupil-card dd {
    margin-block-end: 1.2mm;
    font-weight: 700;
  }
  .pupil-card .card-code {
    font:
      700 14pt/1.15 ui-monospace,
      Consolas,
      monospace;
  }
`;

function drawCard({ context: { outside }, details, t }: ClassScreen, pupil: ClassPupil) {
  const { name, code } = pupil;
  const hasNamesake = details.pupils.some((each) => each !== pupil && each.name === name);
  const id = hasNamesake && idOf(pupil, details);
  return html`<article class="pupil-card">
    <h2><bdi>${name}</bdi></h2>
    <p><bdi>${details.name}</bdi>${id ? html` · <bdi>${id}</bdi>` : null}</p>
    <div>
      ${drawQr(pupilsLink(outside, details.id, code), t(PUPIL_CARDS.qr, { name }))}
      <dl>
        <dt>${t(PUPIL_CARDS.scan)}</dt>
        <dd>${drawPupilsAddress(outside)}</dd>
        <dt>${t(JOINING_CLASS.classCode)}</dt>
        <dd class="card-code">${inHalves(details.id)}</dd>
        <dt>${t(PUPIL_CARDS.ownCode)}</dt>
        <dd class="card-code">${inHalves(code)}</dd>
      </dl>
    </div>
    <p>${t(PUPIL_CARDS.secret)}</p>
  </article>`;
}

export const removeCards = () => document.getElementById(SHEET_ID)?.remove();

/** Opens the browser's print dialogue, with these pupils' cards and nothing else of the page. */
export function printCards(screen: ClassScreen, pupils: ClassPupil[]): void {
  const { context, t } = screen;
  const computer = context.computer?.status && context.computer;
  // The download has no address for pupils yet, so its cards could never work.
  if (computer && isOnlyHere(context.outside))
    return context.messages.warn(t(PUPIL_CARDS.noAddress));
  computer?.noteCardsPrinted();
  removeCards();
  const sheet = Object.assign(document.createElement('div'), { id: SHEET_ID });
  const style = Object.assign(document.createElement('style'), {
    textContent: sheetStyles.cssText,
  });
  render([style, ...pupils.map((pupil) => drawCard(screen, pupil))], sheet);
  document.body.append(sheet);
  if (isOnlyHere(context.outside)) context.messages.warn(t(ROOM.onlyHere));
  // A phone says that it has printed while it is still drawing the pages, so the cards stay until
  // the teacher next does something on this one.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, removeCards, { once: true });
  print();
}
