import type { GameTypes } from '../../engine/game.js';
import { TITLES } from '../../engine/titles.js';
import { fitLine } from '../../hardware/protocol.js';
import type { KitScreen, KitScript } from '../../hardware/script.js';
import { KIT } from '../../hardware/wording.js';
import { outrightWinnerOf } from '../../ui/play/outcome.js';
import type { AnyGame } from '../game-element.js';
import type { Session } from '../match/session.js';

function nameOf({ t, table }: Session<GameTypes>, seat: number, length: number): string {
  const name = fitLine(table.snapshot.seats[seat]!.name)
    .trim()
    .replace(/^(\w)\w+ (?=\d$)/, (all, first) => (all.length < length ? all : first));
  return /[a-z\d]/i.test(name) ? name.slice(0, length).trim() : t(KIT.seat, { number: seat + 1 });
}

/** The screens that every game has, and between them the game's own. */
export function screenOf(
  game: AnyGame,
  script: KitScript<GameTypes> | undefined,
  seat?: number,
): KitScreen {
  const { t, lobby, kind } = game;
  const { session } = lobby;
  const title = t(TITLES[kind.tag]);
  if (lobby.problem || lobby.confirmation) return { lines: [title, t(KIT.useScreen)] };
  if (!session && lobby.roomClient?.room && !lobby.roomClient.isHost)
    return { lines: [title, t(KIT.wait)] };
  if (lobby.offer) return { lines: [title, t(KIT.resume)], green: () => game.resume() };
  if (!session) {
    const setUp = game.renderRoot?.querySelector<HTMLElement>(
      ':is(chalk-setup, chalk-room) .primary',
    );
    return { lines: [title, t(KIT.start)], green: () => setUp?.click() };
  }
  const { view, paused, end, standings } = session.table.snapshot;
  if (paused) return { lines: [t(KIT.paused), t(KIT.resume)], green: () => game.resume() };
  if (end) {
    const winner = outrightWinnerOf(standings, end.reason, session.circumstances);
    const result = winner ? t(KIT.wins, { name: nameOf(session, winner.player, 10) }) : t(KIT.over);
    // A press meant for the last move must not sweep the results away unseen.
    return { lines: [result, t(KIT.useScreen)] };
  }
  if (!script) return { lines: [title, t(KIT.wait)] };

  // In a room, every kit on this device is its player's.
  seat = session.table.seat ?? seat;
  const actions = session.actions.filter(({ player }) => seat === undefined || player === seat);
  return script({
    t,
    ...{ view, seat, actions, now: session.table.now() },
    press(type) {
      const action = actions.find((each) => each.type === type);
      return action && (() => (seat === undefined ? session.press(action) : session.play(action)));
    },
    pause: () => game.pause(),
    nameOf: (player, length) => nameOf(session, player, length),
  });
}
