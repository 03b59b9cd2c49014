// Over a call, boards keep in step through lines that the players paste into the chat. Each line
// ends in a code that lists its picks. A pick is an action's place in the list of those open.
import { copy } from '../../copy.js';
import { fingerprint } from '../../hash.js';
import { createMatch, restoreMatch } from '../../create-match.js';
import { type Match } from '../../match.js';
import type { QuestionProvider } from '../../questions/provider.js';
import type { Translator } from '../../translator.js';
import { escapeRules, type Escape } from '../rules.js';
import type { EscapeAction, EscapeHappening, State } from '../state.js';

export type Call = NonNullable<State['call']>;

/** What one player does before the turn ends, or someone else must choose. */
export interface ChatLine {
  /** Lines are numbered from 1. */
  number: number;
  player: number;
  picks: number[];
  actions: EscapeAction[];
  happenings: EscapeHappening[];
  /** The player has finished it, so it can be sent. */
  isWhole: boolean;
}

// No question is asked over a call.
const RULES = escapeRules({} as QuestionProvider);

/** A game played again from its invitation, and cut into lines as it goes. */
export class CallReplay {
  private constructor(
    private readonly invitation: string,
    private readonly match: Match<Escape>,
    readonly lines: ChatLine[] = [],
  ) {}

  /** An `earlier` one of the same game is brought up to date, which spares playing it all again. */
  static of({ invitation, picks }: Call, earlier?: CallReplay): CallReplay {
    const leadsHere =
      earlier?.invitation === invitation && earlier.picks.every((pick, at) => pick === picks[at]);
    const game = leadsHere
      ? earlier
      : new CallReplay(invitation, createMatch(RULES, { invitation }));
    for (const pick of picks.slice(game.picks.length)) game.take(pick);
    return game;
  }

  /** Makes a copy to try moves on. */
  fork(): CallReplay {
    const { invitation, match, lines } = this;
    const own = lines.map((line) => (line.isWhole ? line : copy(line)));
    return new CallReplay(invitation, restoreMatch(RULES, match.save()), own);
  }

  /** The same game as it stood before a line was begun. */
  before(number: number): CallReplay {
    const picks = this.lines.slice(0, number - 1).flatMap(({ picks }) => picks);
    return CallReplay.of({ invitation: this.invitation, picks });
  }

  save(): string {
    return this.match.save();
  }

  get call(): Call {
    return { invitation: this.invitation, picks: this.picks };
  }

  /** The lines, whole or not, that the last player to act has made since anyone else did. */
  get lastRun(): ChatLine[] {
    const player = this.lines.at(-1)?.player;
    const others = this.lines.filter((line) => line.player !== player);
    return this.lines.slice(others.at(-1)?.number ?? 0);
  }

  get picks(): number[] {
    return this.lines.flatMap(({ picks }) => picks);
  }

  get whole(): ChatLine[] {
    return this.lines.filter(({ isWhole }) => isWhole);
  }

  /** Plays a pick, or gives false if no such action is open. */
  take(pick: number): boolean {
    const { lines, match } = this;
    const action = match.actions()[pick];
    if (!action) return false;
    const player = action.player!;
    if (lines.at(-1)?.isWhole ?? true) {
      lines.push({
        number: lines.length + 1,
        player,
        picks: [],
        actions: [],
        happenings: [],
        isWhole: false,
      });
    }
    const line = lines.at(-1)!;
    line.picks.push(pick);
    line.actions.push(action);
    line.happenings.push(...match.play(action));
    line.isWhole = line.happenings.at(-1)!.type === 'turn' || match.actions()[0]?.player !== player;
    return true;
  }
}

export const gameIdOf = (invitation: string) => fingerprint(invitation).slice(-4);

const checkOf = (body: string) => fingerprint(body).slice(-4);

/** The language as a code names it. It is empty for English. */
export const languageMark = (t: Translator) => t.tag.replace(/^en\b|-.*/g, '');

/** A code holds the game, the line's number and language, two characters a pick, and a check. */
export function codeOf(
  invitation: string,
  { number, picks }: Pick<ChatLine, 'number' | 'picks'>,
  t: Translator,
): string {
  const packed = picks.map((pick) => pick.toString(36).padStart(2, '0')).join('');
  const body = `esc-${gameIdOf(invitation)}-${number}${languageMark(t)}-${packed}`;
  return `${body}-${checkOf(body)}`;
}

/** Gives nothing for a code that fails its check. */
export function readCode(
  code: string,
): { gameId: string; number: number; language: string; picks: number[] } | undefined {
  const [, body, gameId, number, language, packed, check] =
    /^(esc-(\w+)-(\d+)([a-z]*)-((?:\w\w)+))-(\w+)$/.exec(code) ?? [];
  if (!body || check !== checkOf(body)) return undefined;
  return {
    gameId: gameId!,
    number: Number(number),
    language: language!,
    picks: packed!.match(/../g)!.map((pick) => parseInt(pick, 36)),
  };
}
