// Who sits at which table, and how each of them is getting on.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { GameForm } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import { ROOM } from '../../runtime/room/wording.js';
import { icon } from '../../ui/icons.js';
import { drawConfirmButton } from './confirm-button.js';
import type { OrderContext } from './context.js';
import { isHoldingUp } from './controls.js';
import { describeFigures } from './figures.js';
import { drawHandOverHint } from './hand-over.js';
import { drawProgressBar } from './progress-bar.js';
import { drawPupilOptions } from './pupil-options.js';
import { drawRemoveSeveralButton, drawRemoving } from './removing.js';
import { tableSizeOptions } from './table-sizes.js';
import { drawTeamDealing, drawTeamName } from './teams.js';
import { OF_CLASS, TABLES } from './wording.js';

interface Context extends OrderContext {
  /** The form of the class's game, if it has arrived. */
  form?: GameForm;
}

/** Stands for the table number of those who joined late, and so have none. */
const LATE = -1;

/**
 * Offers ways to go on without a pupil. With no turns, a skip gives up all that they have done, so
 * it asks.
 */
function drawSkipButtons(context: Context, { game }: Overview, pupil: PupilOverview) {
  const { t, focus, classroom } = context;
  const { id: member, name, isAwaited } = pupil;
  const order = (type: 'skip' | 'replace') => {
    // Its button is about to go.
    void focus.moveTo(`#pupil-${member}`);
    return classroom.send({ type, member });
  };
  const drawOrder = (type: 'skip' | 'replace') =>
    html`<button aria-label="${t(ROOM[type])}: ${name}" @click=${() => order(type)}>
      ${t(ROOM[type])}
    </button>`;
  const skip = gameOf(game).features.turns
    ? drawOrder('skip')
    : drawConfirmButton(context, {
        label: t(ROOM.endPuzzle),
        question: t(ROOM.endPuzzleSure, { name }),
        name: `${t(ROOM.endPuzzle)}: ${name}`,
        act: () => order('skip'),
      });
  return html`<div class="buttons small">${isAwaited ? skip : null} ${drawOrder('replace')}</div>`;
}

function flagOf(
  { pupils, isUnderWay }: Overview,
  pupil: PupilOverview,
  t: Translator,
): string | undefined {
  if (pupil.isReplaced && isUnderWay) return t(TABLES.replaced);
  if (pupil.isAway) return t(ROOM.away);
  if (pupil.concern) return t(TABLES.concerns[pupil.concern]);
  if (isHoldingUp(pupil, pupils)) return t(TABLES.holdingUp);
  return pupil.isIdle ? t(TABLES.idle) : undefined;
}

function drawPupil(
  context: Context,
  overview: Overview,
  pupil: PupilOverview,
  isProjecting: boolean,
) {
  const { t, screen } = context;
  const {
    id: member,
    name,
    isAway,
    isAwaited,
    isIdle,
    isReplaced,
    isDone,
    table,
    progress,
  } = pupil;
  const team =
    pupil.team === undefined ? null : html`<small>${drawTeamName(pupil.team, t)}</small>`;
  if (isProjecting) return html`<li><bdi>${name}</bdi> ${team}</li>`;
  const isOpen = screen.openPupil === member;
  const isPlaying = overview.isUnderWay && table !== undefined;
  const canSkip =
    isPlaying && !overview.sprint && !isDone && !isReplaced && (isAway || isIdle || isOpen);
  const note = flagOf(overview, pupil, t);
  const hasTurn = isAwaited && !note && overview.size > 1 && gameOf(overview.game).features.turns;
  const hasFinishedAlone = isPlaying && isDone && !note && overview.size === 1;
  const toggle = () =>
    screen.change({
      openPupil: isOpen ? undefined : member,
      newcomer: undefined,
      confirming: undefined,
    });
  return html`<li>
    <button id="pupil-${member}" class="pupil" aria-expanded=${isOpen} @click=${toggle}>
      <bdi>${name}</bdi> ${team} ${note && html`<small class="flag">${note}</small>`}
      ${hasTurn ? html`<small class="turn">${t(TABLES.turn)}</small>` : null}
      ${hasFinishedAlone ? html`<small class="unseen">${t(TABLES.finished)}</small>${icon('tick')}` : null}
      ${isPlaying ? html`<small class="soft">${describeFigures(pupil, t)}</small>` : null}
    </button>
    ${isPlaying ? drawProgressBar(progress!, t(TABLES.progress, { name })) : null}
    ${canSkip ? drawSkipButtons(context, overview, pupil) : null}
    ${isOpen ? drawPupilOptions(context, overview, pupil) : null}
  </li>`;
}

function drawArranging(context: Context, { size, mostAtTable, sprint }: Overview) {
  const { t, form, classroom } = context;
  const arrange = (size: number) => classroom.send({ type: 'arrange', size });
  return html`${drawSelect({
    id: 'size',
    label: t(TABLES.size),
    options: tableSizeOptions(sprint ? undefined : form, mostAtTable, t),
    value: String(size),
    change: (value) => arrange(Number(value)),
  })}
  ${size > 1 ? html`<button @click=${() => arrange(size)}>${t(TABLES.shuffle)}</button>` : null}`;
}

function drawEmptyNote({ t }: Context, { ofClass }: Overview, isProjecting: boolean) {
  // A quick game's note is about pressing names, which cannot be done on the projector.
  if (!ofClass) return isProjecting ? null : html`<p class="soft">${t(TABLES.empty)}</p>`;
  return html`<p class="soft">
    ${t(ofClass.isActivity ? OF_CLASS.emptyActivity : OF_CLASS.empty)}
  </p>`;
}

/** Draws the tables of the round that is being played, or else those of the next. */
export function drawTables(context: Context, overview: Overview, isProjecting: boolean) {
  const { t, screen } = context;
  const { pupils, isUnderWay, areOver, round } = overview;
  const present = pupils.filter(({ hasLeft }) => !hasLeft);
  const numberOf = ({ table = LATE, group }: PupilOverview) => (isUnderWay ? table : group);
  const numbers = [...new Set(present.map(numberOf))].sort((a, b) => a - b);
  // Where everyone plays alone or on one track, one list of pupils says more than a table for each.
  const isOnOneTrack = !!overview.sprint?.isOnOneTrack;
  const isEveryoneAlone =
    isOnOneTrack ||
    (overview.size === 1 &&
      numbers.length >= present.filter((each) => numberOf(each) !== LATE).length);
  const drawList = (list: PupilOverview[]) =>
    html`<ul>
      ${repeat(
        list,
        ({ id }) => id,
        (pupil) => drawPupil(context, overview, pupil, isProjecting),
      )}
    </ul>`;
  const drawTable = (number: number) =>
    html`<div class="table">
      <h4>
        ${number === LATE ? t(TABLES.late) : t(TABLES.table, { number: number + 1 })}
        ${isUnderWay && areOver[number] ? html`<small class="soft">${t(TABLES.finished)}</small>` : null}
      </h4>
      ${drawList(present.filter((pupil) => numberOf(pupil) === number))}
    </div>`;
  const tablesTitle = round && !isUnderWay ? TABLES.next : TABLES.title;
  const isRemoving = !!screen.toRemove && !isProjecting;
  const drawSeating = () =>
    isEveryoneAlone
      ? html`<div class="entrants">${drawList(present)}</div>`
      : html`<div class="tables">${repeat(numbers, (number) => number, drawTable)}</div>`;
  const drawTools = () =>
    html`<div class="arranging">
      ${isUnderWay || isOnOneTrack ? null : drawArranging(context, overview)}
      ${!isUnderWay && (overview.sprint || overview.teams) ? drawTeamDealing(context, overview) : null}
      ${present.length > 1 ? drawRemoveSeveralButton(context) : null}
    </div>`;
  return html`<section class="seating" aria-labelledby="tables-title">
    <header>
      <h3 id="tables-title" tabindex="-1">${t(isEveryoneAlone ? TABLES.entrants : tablesTitle)}</h3>
      ${isProjecting || isRemoving ? null : drawTools()}
    </header>
    ${present.length ? null : drawEmptyNote(context, overview, isProjecting)}
    ${isRemoving ? drawRemoving(context, overview, present) : drawSeating()}
    ${isProjecting || isRemoving ? null : drawHandOverHint(overview, t)}
  </section>`;
}
