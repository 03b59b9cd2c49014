import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import { gameOf } from '../../games/index.js';
import type { Overview, Pupil } from '../../protocol/messages.js';
import { ROOM } from '../../runtime/room/wording.js';
import { icon } from '../../ui/icons.js';
import type { Classroom } from './classroom.js';
import { drawCareful, isHoldingUp } from './controls.js';
import { drawBar, figuresOf } from './leaderboard.js';
import { drawOptions } from './pupil-options.js';
import { sizeOptions } from './set-up.js';
import { TABLES } from './wording.js';

const LATE = -1;

/** Ways to go on without a pupil. In a puzzle a skip gives up all that they have done, so it asks. */
function drawPassingOver(classroom: Classroom, { game }: Overview, pupil: Pupil) {
  const { t } = classroom;
  const { id: member, name, isAwaited } = pupil;
  const order = (type: 'skip' | 'replace') => {
    // Its button is about to go.
    void classroom.bench.focusOn(`#pupil-${member}`);
    return classroom.order({ type, member });
  };
  const drawOrder = (type: 'skip' | 'replace') =>
    html`<button aria-label="${t(ROOM[type])}: ${name}" @click=${() => order(type)}>
      ${t(ROOM[type])}
    </button>`;
  const skip = !gameOf(game).features.turns
    ? drawCareful(
        classroom,
        t(ROOM.endPuzzle),
        t(ROOM.endPuzzleSure, { name }),
        () => order('skip'),
        { name: `${t(ROOM.endPuzzle)}: ${name}` },
      )
    : drawOrder('skip');
  return html`<div class="buttons small">${isAwaited ? skip : null} ${drawOrder('replace')}</div>`;
}

function flagOf({ pupils, isUnderWay }: Overview, pupil: Pupil, t: Translator): string | undefined {
  if (pupil.isReplaced && isUnderWay) return t(TABLES.replaced);
  if (pupil.isAway) return t(ROOM.away);
  if (isHoldingUp(pupil, pupils)) return t(TABLES.holdingUp);
  return pupil.isIdle ? t(TABLES.idle) : undefined;
}

function drawPupil(classroom: Classroom, overview: Overview, pupil: Pupil, isProjecting: boolean) {
  const { t } = classroom;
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
  if (isProjecting) return html`<li><bdi>${name}</bdi></li>`;
  const isChosen = classroom.chosen === member;
  const isPlaying = overview.isUnderWay && table !== undefined;
  const canPassOver = isPlaying && !isDone && !isReplaced && (isAway || isIdle || isChosen);
  const note = flagOf(overview, pupil, t);
  const hasTurn = isAwaited && !note && overview.size > 1 && gameOf(overview.game).features.turns;
  return html`<li>
    <button
      id="pupil-${member}"
      class="pupil"
      aria-expanded=${isChosen}
      @click=${() => classroom.change({ chosen: isChosen ? undefined : member, confirming: undefined })}
    >
      <bdi>${name}</bdi> ${note && html`<small class="flag">${note}</small>`}
      ${hasTurn ? html`<small class="turn">${t(TABLES.turn)}</small>` : null}
      ${isPlaying && isDone && !note && overview.size === 1 ? html`<small class="unseen">${t(TABLES.finished)}</small>${icon('tick')}` : null}
      ${isPlaying ? html`<small class="soft">${figuresOf(pupil, t)}</small>` : null}
    </button>
    ${isPlaying ? drawBar(progress!, t(TABLES.progress, { name })) : null}
    ${canPassOver ? drawPassingOver(classroom, overview, pupil) : null}
    ${isChosen ? drawOptions(classroom, overview, pupil) : null}
  </li>`;
}

function drawArranging(classroom: Classroom, { game, size, mostAtTable }: Overview) {
  const { t } = classroom;
  const arrange = (size: number) => classroom.order({ type: 'arrange', size });
  return html`<div class="arranging">
    ${drawSelect({
      ...{
        id: 'size',
        label: t(TABLES.size),
        options: sizeOptions(classroom.bench.forms.get(game), mostAtTable, t),
      },
      ...{ value: String(size), change: (value: string) => arrange(Number(value)) },
    })}
    ${size > 1 ? html`<button @click=${() => arrange(size)}>${t(TABLES.shuffle)}</button>` : null}
  </div>`;
}

/** While a round is played, its tables; otherwise those of the next. */
export function drawTables(classroom: Classroom, overview: Overview, isProjecting: boolean) {
  const { t } = classroom;
  const { pupils, isUnderWay, areOver, round } = overview;
  const present = pupils.filter(({ hasLeft }) => !hasLeft);
  const numberOf = ({ table = LATE, group }: Pupil) => (isUnderWay ? table : group);
  const numbers = [...new Set(present.map(numberOf))].sort((a, b) => a - b);
  const isField =
    overview.size === 1 &&
    numbers.length >= present.filter((each) => numberOf(each) !== LATE).length;
  const drawList = (list: Pupil[]) =>
    html`<ul>
      ${repeat(
        list,
        ({ id }) => id,
        (pupil) => drawPupil(classroom, overview, pupil, isProjecting),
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
  return html`<section class="seating" aria-labelledby="tables-title">
    <header>
      <h3 id="tables-title" tabindex="-1">
        ${t(isField ? TABLES.entrants : round && !isUnderWay ? TABLES.next : TABLES.title)}
      </h3>
      ${isUnderWay || isProjecting ? null : drawArranging(classroom, overview)}
    </header>
    ${present.length ? null : html`<p class="soft">${t(TABLES.empty)}</p>`}
    ${
      isField
        ? html`<div class="entrants">${drawList(present)}</div>`
        : html`<div class="tables">${repeat(numbers, (number) => number, drawTable)}</div>`
    }
  </section>`;
}
