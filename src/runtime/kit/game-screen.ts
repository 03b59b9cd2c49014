import type { GameTypes } from '../../engine/game.js';
import { fitLine } from '../../hardware/protocol.js';
import type { KitScreen, KitScript } from '../../hardware/script.js';
import { KIT } from '../../hardware/wording.js';
import { outrightWinnerOf } from '../../ui/play/outcome.js';
import type { Session } from '../match/session.js';
import type { KitGame } from './game-finder.js';

/** The LCD's line has room for a name this long beside “wins!”. */
const WINNER_NAME_LENGTH = 10;

/** A name such as “Player 2” shortens to “P2”, and so does one with no letters that the LCD has. */
function nameOf({ t, driver }: Session<GameTypes>, seat: number, length: number): string {
  const name = fitLine(driver.snapshot.seats[seat]!.name)
    .trim()
    .replace(/^(\w)\w+ (?=\d$)/, (all, first) => (all.length < length ? all : first));
  return /[a-z\d]/i.test(name) ? name.slice(0, length).trim() : t(KIT.seat, { number: seat + 1 });
}

/** Chooses a kit's screen. Every game has the same ones before and after play, and its own during it. */
export function screenOf(
  game: KitGame,
  script: KitScript<GameTypes> | undefined,
  seat?: number,
): KitScreen {
  const { t, definition, confirmations } = game;
  const { state, session, roomClient } = game.lifeCycle;
  const title = t(definition.words.title);
  if (state.name === 'error' || confirmations.current) return { lines: [title, t(KIT.useScreen)] };
  if (!session && roomClient?.room && !roomClient.isHost) return { lines: [title, t(KIT.wait)] };
  if (state.name === 'offer') return { lines: [title, t(KIT.resume)], green: () => game.resume() };
  if (!session) {
    const setUp = game.shadowRoot?.querySelector<HTMLElement>(
      ':is(chalk-setup, chalk-room) .primary',
    );
    return { lines: [title, t(KIT.start)], green: () => setUp?.click() };
  }
  const { view, paused, end, standings } = session.driver.snapshot;
  if (paused) return { lines: [t(KIT.paused), t(KIT.resume)], green: () => game.resume() };
  if (end) {
    const winner = outrightWinnerOf(standings, end.reason, session.circumstances);
    const result = winner
      ? t(KIT.wins, { name: nameOf(session, winner.player, WINNER_NAME_LENGTH) })
      : t(KIT.over);
    // A press meant for the last move must not sweep the results away unseen.
    return { lines: [result, t(KIT.useScreen)] };
  }
  if (!script) return { lines: [title, t(definition.load.kit ? KIT.wait : KIT.useScreen)] };

  // In a room, every kit on this device is its player's.
  seat = session.driver.seat ?? seat;
  const actions = session.actions.filter(({ player }) => seat === undefined || player === seat);
  return script.screenFor({
    t,
    view,
    seat,
    actions,
    now: session.driver.now(),
    press(type, fields) {
      const offer = actions.find((each) => each.type === type);
      if (!offer) return undefined;
      const action = { ...offer, ...fields };
      return seat === undefined ? () => session.press(action) : () => session.play(action);
    },
    pause: () => game.pause(),
    nameOf: (player, length) => nameOf(session, player, length),
  });
}
