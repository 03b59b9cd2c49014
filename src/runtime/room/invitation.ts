import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translator } from '../../engine/translator.js';
import { pupilsLink } from '../../protocol/classes/codes.js';
import type { RoomView } from '../../protocol/messages.js';
import '../../ui/copy-box.js';
import { drawQr } from '../../ui/qr.js';
import { drawAddressToType } from './address-to-type.js';
import { isOnlyHere, outsideOf } from './addresses.js';
import { ROOM } from './wording.js';

type InvitingRoom = Pick<RoomView, 'code' | 'address' | 'ofClass'>;

/** A lasting class's pupils come in by their class's own page, and never by the room's code. */
function wayInTo({ code, ofClass }: InvitingRoom, server: URL) {
  if (ofClass) {
    const link = pupilsLink(server, ofClass.id);
    return { door: new URL('learn', server), link, code: ofClass.id, words: ROOM.ofClass };
  }
  const door = new URL('join', server);
  return { door, link: `${door}?room=${code}`, code, words: ROOM };
}

const drawActivityInvitation = (t: Translator) =>
  html`<div class="invitation of-activity">
    <div>
      <p class="instruction">${t(ROOM.ofActivity.open)}</p>
      <p>${t(ROOM.ofActivity.seated)}</p>
    </div>
  </div>`;

/** Draws the three ways into a room: a code, a QR code and a link. An activity's room has none. */
export function drawInvitation(server: URL, room: InvitingRoom, t: Translator) {
  if (room.ofClass?.isActivity) return drawActivityInvitation(t);
  const { door, link, code, words } = wayInTo(room, outsideOf(server, room.address));
  const [before, after] = t(words.goTo).split('{address}');
  const half = code.length / 2;
  const isLocal = isOnlyHere(door);
  return html`<div class="invitation ${isLocal ? 'local' : ''}">
    ${guard([link], () => drawQr(link, t(words.qr)))}
    <div>
      <p class="go-to">${before}<b dir="ltr">${drawAddressToType(door)}</b>${after}</p>
      <p
        class="code ${room.ofClass ? 'long' : ''}"
        dir="ltr"
        role="img"
        aria-label=${t(words.spelt, { code: [...code].join(' ') })}
      >
        <span>${code.slice(0, half)}</span><span>${code.slice(half)}</span>
      </p>
      <chalk-copy .text=${link} .name=${t(words.link)} .label=${t(ROOM.copyLink)}></chalk-copy>
      ${isLocal ? html`<p class="soft only-here">${t(ROOM.onlyHere)}</p>` : null}
    </div>
  </div>`;
}

export const invitationStyles = css`
  .invitation {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1em;
    align-items: center;
    justify-content: center;
    overflow-wrap: anywhere;
  }
  .invitation > div {
    display: grid;
    flex: 0 1 19em;
    gap: 0.3em;
    min-inline-size: 0;
    text-align: center;
  }
  .invitation b {
    display: block;
  }
  .invitation.of-activity > div {
    flex-basis: 30em;
  }
  .invitation .instruction {
    font-size: 1.6em;
    font-weight: 700;
    line-height: 1.15;
  }
  .qr {
    flex: none;
    inline-size: var(--qr, 10em);
    border: 1px solid var(--line);
    border-radius: 0.5em;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .invitation .code {
    font:
      800 2.9em/1.1 ui-monospace,
      Consolas,
      monospace;
    letter-spacing: 0.06em;
    white-space: nowrap;
  }
  .invitation .code.long {
    font-size: 2.4em;
  }
  .code span + span {
    margin-inline-start: 0.35em;
  }
  .only-here {
    font-size: 0.8em;
  }
`;
