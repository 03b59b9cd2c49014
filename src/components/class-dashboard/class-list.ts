import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview } from '../../protocol/messages.js';
import type { ListStore, StoredList } from './list-store.js';
import { manualLinkTo, rowOf } from './manual-link.js';
import { matchPlayers, type RosterLink } from './matching.js';
import { readRoster, type Roster } from './roster.js';
import { LIST } from './wording.js';

export interface PlayerLink extends RosterLink {
  /** The teacher has said who they are, or that they are nobody on the list. */
  isManual: boolean;
}

/** One class's list, which never leaves the teacher's browser, and which player is who on it. */
export class ClassList {
  text = '';
  roster?: Roster;
  problem?: string;
  /** The last list that was used here. It may be another class's, so it is only offered. */
  previous?: { text: string; roster: Roster };
  private manualLinks: StoredList['matches'] = {};
  /** Matching compares every player with every row, so it is done again only when either changes. */
  private cache?: { players: string; links: PlayerLink[] };

  /** With no store, it lasts as long as the page. */
  constructor(
    readonly owner: Pick<Overview, 'code' | 'openedAt' | 'deletedAt'>,
    private readonly t: Translator,
    private readonly store?: ListStore,
  ) {
    store?.removeExpired();
    this.reload();
  }

  /** Reads what is stored, which another tab may have changed. */
  reload(): void {
    const { store } = this;
    if (!store) return;
    this.previous = undefined;
    this.recordProblemIn(() => {
      const text = store.lastText;
      if (text) this.previous = { text, roster: readRoster(text, this.t) };
    });
    this.recordProblemIn(() => {
      const { text = '', matches = {} } = store.read(this.owner) ?? {};
      this.manualLinks = matches;
      this.setText(text);
    });
  }

  /**
   * Replaces the text. A manual link follows its pupil through the edit, and waits for one who has
   * gone.
   */
  write(text: string): void {
    const { store } = this;
    const wasLast = !!this.text && store?.lastText === this.text;
    this.recordProblemIn(() => this.setText(text));
    const { roster } = this;
    for (const [id, link] of Object.entries(this.manualLinks)) {
      const row = roster && link ? rowOf(roster, link) : undefined;
      if (row !== undefined) this.manualLinks[Number(id)] = manualLinkTo(roster!, row);
    }
    if (store && (roster || wasLast)) {
      store.lastText = text;
      this.previous = undefined;
    }
    this.save();
  }

  /** Links a player to a row by hand, or with null to nobody. Whoever had that row by hand loses it. */
  pick(id: number, row: number | null): void {
    const roster = this.roster!;
    for (const [other, link] of Object.entries(this.manualLinks))
      if (link && rowOf(roster, link) === row) delete this.manualLinks[Number(other)];
    this.manualLinks[id] = row === null ? null : manualLinkTo(roster, row);
    this.cache = undefined;
    this.save();
  }

  /** Gives a link for each player of the overview. A manual one wins over what the names suggest. */
  linksFor({ pupils }: Overview): PlayerLink[] {
    const { roster } = this;
    if (!roster) return [];
    const players = JSON.stringify(
      pupils.map(({ id, name, hasAbandonedSeat }) => [id, name, hasAbandonedSeat]),
    );
    if (this.cache?.players === players) return this.cache.links;
    const manualRows = pupils
      .map(({ id }) => this.manualLinks[id])
      .map((link) => link && rowOf(roster, link));
    const links = matchPlayers(pupils, roster).map(({ row, candidates }, at) => {
      const own = manualRows[at];
      // Two links can come to the same row as the list is edited, and then neither is trusted.
      const isManual =
        own === null ||
        (own !== undefined && manualRows.indexOf(own) === manualRows.lastIndexOf(own));
      if (isManual) return { row: own ?? undefined, candidates, isManual };
      const isOverruled = pupils[at]!.id in this.manualLinks || manualRows.includes(row);
      return { row: isOverruled ? undefined : row, candidates, isManual };
    });
    this.cache = { players, links };
    return links;
  }

  rowsFor(overview: Overview): (number | undefined)[] {
    return this.linksFor(overview).map(({ row }) => row);
  }

  private setText(text: string): void {
    this.text = text;
    this.roster = undefined;
    this.cache = undefined;
    if (text.trim()) this.roster = readRoster(text, this.t);
  }

  /** Runs a step of reading, and keeps any `GameError` as the list's problem. */
  private recordProblemIn(read: () => unknown): void {
    this.problem = undefined;
    try {
      read();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.problem = this.t(error.phrase);
    }
  }

  private save(): void {
    const { store, owner, text, manualLinks: matches } = this;
    if (store?.write(owner.code, { text, matches, deletedAt: owner.deletedAt }) === false)
      this.problem ??= this.t(LIST.unsaved);
  }
}
