import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview } from '../../protocol/messages.js';
import { handMatchOf, rowOf } from './hand-match.js';
import type { KeptList, ListStore } from './list-store.js';
import { matchPlayers, type Match } from './matching.js';
import { readRoster, type Roster } from './roster.js';
import { LIST } from './wording.js';

export interface PlayerMatch extends Match {
  /** The teacher has said who they are, or that they are nobody on the list. */
  isByHand: boolean;
}

/** One class's list, which never leaves the teacher's browser, and which player is who on it. */
export class ClassList {
  text = '';
  roster?: Roster;
  problem?: string;
  /** The last list that was used here. It may be another class's, so it is only offered. */
  previous?: { text: string; roster: Roster };
  private byHand: KeptList['matches'] = {};
  private matched?: { of: string; matches: PlayerMatch[] };

  /** With no store, it lasts as long as the page. */
  constructor(
    readonly owner: Pick<Overview, 'code' | 'openedAt' | 'deletedAt'>,
    private readonly t: Translator,
    private readonly store?: ListStore,
  ) {
    store?.removeExpired();
    this.reload();
  }

  /** Takes in what is kept, which another tab may have changed. */
  reload(): void {
    const { store } = this;
    if (!store) return;
    this.previous = undefined;
    this.attempt(() => {
      const text = store.lastText;
      if (text) this.previous = { text, roster: readRoster(text, this.t) };
    });
    this.attempt(() => {
      const { text = '', matches = {} } = store.read(this.owner) ?? {};
      this.byHand = matches;
      this.take(text);
    });
  }

  /** A match made by hand follows its pupil through the edit, and waits for one who has gone. */
  write(text: string): void {
    const { store } = this;
    const wasLast = !!this.text && store?.lastText === this.text;
    this.attempt(() => this.take(text));
    const { roster } = this;
    for (const [id, match] of Object.entries(this.byHand)) {
      const row = roster && match ? rowOf(roster, match) : undefined;
      if (row !== undefined) this.byHand[Number(id)] = handMatchOf(roster!, row);
    }
    if (store && (roster || wasLast)) {
      store.lastText = text;
      this.previous = undefined;
    }
    this.keep();
  }

  /** A row belongs to one player, so whoever had it by hand loses it. */
  pick(id: number, row: number | null): void {
    const roster = this.roster!;
    for (const [other, match] of Object.entries(this.byHand))
      if (match && rowOf(roster, match) === row) delete this.byHand[Number(other)];
    this.byHand[id] = row === null ? null : handMatchOf(roster, row);
    this.matched = undefined;
    this.keep();
  }

  /** For each player of the overview. */
  matchesFor({ pupils }: Overview): PlayerMatch[] {
    const { roster } = this;
    if (!roster) return [];
    const of = JSON.stringify(
      pupils.map(({ id, name, hasAbandonedSeat }) => [id, name, hasAbandonedSeat]),
    );
    if (this.matched?.of === of) return this.matched.matches;
    const chosen = pupils
      .map(({ id }) => this.byHand[id])
      .map((match) => match && rowOf(roster, match));
    const matches = matchPlayers(pupils, roster).map(({ row, candidates }, at) => {
      const own = chosen[at];
      // Two matches can come to the same row as the list is edited, and then neither is trusted.
      const isByHand =
        own === null || (own !== undefined && chosen.indexOf(own) === chosen.lastIndexOf(own));
      if (isByHand) return { row: own ?? undefined, candidates, isByHand };
      const isOverruled = pupils[at]!.id in this.byHand || chosen.includes(row);
      return { row: isOverruled ? undefined : row, candidates, isByHand };
    });
    this.matched = { of, matches };
    return matches;
  }

  rowsFor(overview: Overview): (number | undefined)[] {
    return this.matchesFor(overview).map(({ row }) => row);
  }

  private take(text: string): void {
    this.text = text;
    this.roster = this.matched = undefined;
    if (text.trim()) this.roster = readRoster(text, this.t);
  }

  private attempt(read: () => unknown): void {
    this.problem = undefined;
    try {
      read();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.problem = this.t(error.phrase);
    }
  }

  private keep(): void {
    const { store, owner, text, byHand: matches } = this;
    if (store?.write(owner.code, { text, matches, deletedAt: owner.deletedAt }) === false)
      this.problem ??= this.t(LIST.unsaved);
  }
}
