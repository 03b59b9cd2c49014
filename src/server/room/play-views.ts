// What a device is told of its table. A view names what may be seen, and is never the match with
// secrets removed.
import type { Review } from '../../engine/questions/record.js';
import { endOf } from '../../engine/snapshot.js';
import type { Play } from '../../protocol/messages.js';
import type { Room } from './room.js';
import type { Change } from './table.js';
import { hostOf, type LiveStatus } from './views.js';

/** This stands for someone who has no seat, and so is shown nothing that is one seat's alone. */
const ONLOOKER = -1;

const ALL_PRESENT: LiveStatus = { isAway: () => false };

const NO_REVIEW: Review = { topics: [], missed: [] };

type Fields = Record<string, unknown>;

/**
 * Each seat's view of a change. Most of it is the same for all, so it can also be had in two parts
 * that share no field: the table's, which is built once, and the seat's own.
 */
export class PlayViews {
  private readonly isRoundOver: boolean;
  private onlookersView?: Fields;

  constructor(
    private readonly room: Room,
    private readonly change: Change,
    private readonly at: number,
    private readonly status = ALL_PRESENT,
  ) {
    this.isRoundOver = change.table.match.over && !room.playing.length;
  }

  /** The game's clock. It goes with every message, and so is in neither part. */
  get now(): number {
    return this.change.table.clockAt(this.at);
  }

  get isSprint(): boolean {
    return !!this.room.sprint;
  }

  /** Unless `isWhole`, the game leaves out of its view what never changes. */
  playFor(seat: number, isWhole: boolean): Play {
    const table = this.tablePart();
    const own = this.seatPart(seat);
    const view = this.viewOf(seat, isWhole);
    const parts = { ...table.snapshot, ...own.snapshot };
    const snapshot = { ...parts, end: parts.end ?? null, view };
    return {
      ...table,
      ...own,
      snapshot,
      now: this.now,
      seat,
      isWhole,
      happenings: this.happeningsFor(seat),
    };
  }

  happeningsFor(seat: number): Play['happenings'] {
    const { table, happenings } = this.change;
    return table.match.happeningsFor(happenings, seat);
  }

  tablePart() {
    const { room, status } = this;
    const { table } = this.change;
    const { match, matchId, isPaused: paused, awaited } = table;
    const view = { ...this.onlookers };
    for (const field of this.privateFields) view[field] = undefined;
    const seats = match.read((state) => state.seats);
    // In a sprint, scores, reviews and who is waiting would each give away others' verdicts.
    const { standings = [], end } = room.sprint
      ? {}
      : { standings: match.standings(), end: endOf(match) };
    return {
      snapshot: { matchId, seats, standings, paused, end, view },
      awaited: room.sprint ? [] : awaited,
      idleSeat: room.isClass || room.isHomework ? undefined : status.idleSeatOf?.(table),
    };
  }

  seatPart(seat: number) {
    const { table } = this.change;
    const isAwaited = table.awaited.includes(seat);
    const mayAct = isAwaited && !table.isPaused && !table.isReplaced(seat);
    const isHost = table.members[seat] === hostOf(this.room, this.status);
    return {
      snapshot: {
        actions: mayAct ? table.open.filter(({ player }) => player === seat) : [],
        canPause: isHost && !table.isPaused && table.match.canPause,
        view: this.ownFields(seat, isAwaited),
        ...(this.room.sprint && { end: this.ownEnd(seat) }),
      },
      moves: table.movesOf(seat),
    };
  }

  private ownFields(seat: number, isAwaited: boolean): object {
    const { privateFields } = this;
    const { sprint } = this.room;
    if (sprint) return this.change.table.match.read((state) => sprint.ownFields(state, seat));
    const seen = isAwaited && privateFields.length ? this.viewOf(seat, false) : this.onlookers;
    const view: Fields = {};
    for (const field of privateFields) view[field] = seen[field];
    return view;
  }

  /** A sprint's end, with no review but the seat's own. */
  private ownEnd(seat: number): Play['snapshot']['end'] {
    const { match } = this.change.table;
    if (!match.ending) return null;
    const review = match.read((state) =>
      state.seats.map((_, each) =>
        each === seat ? this.room.sprint!.reviewOf(state, seat) : NO_REVIEW,
      ),
    );
    return { reason: match.ending, ms: match.ms, review };
  }

  private get privateFields(): string[] {
    return this.room.serverRules.privateFields ?? [];
  }

  private get onlookers(): Fields {
    return (this.onlookersView ??= this.viewOf(ONLOOKER, false));
  }

  private viewOf(seat: number, isWhole: boolean): Fields {
    const { serverRules } = this.room;
    const { match } = this.change.table;
    return match.read((state) =>
      serverRules.view(state, seat, isWhole, this.isRoundOver),
    ) as Fields;
  }
}
