import type { GameTypes } from '../../engine/game.js';
import type { Answered } from '../../engine/questions/record.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { GameDetails } from '../../ui/events.js';
import type { Update } from './match-driver.js';

export type MatchEvent = {
  [Name in keyof GameDetails]: { name: Name; detail: GameDetails[Name] };
}[keyof GameDetails];

const isAnswer = (happening: { type: string }): happening is Answered =>
  happening.type === 'answer';

/** The DOM events that an update calls for, in the order that they are fired. */
export function eventsFor<T extends GameTypes>(
  { snapshot: { standings, end }, happenings }: Update<T>,
  before: Snapshot<T>,
): MatchEvent[] {
  const events: MatchEvent[] = [];
  for (const { type: _, ...detail } of happenings.filter(isAnswer))
    events.push({ name: 'game-answer', detail });
  for (const { player, name, points, score } of standings) {
    const was = before.standings.find((standing) => standing.player === player);
    if (was?.points !== points || was.score !== score)
      events.push({ name: 'game-score', detail: { player, name, points, score } });
  }
  events.push({ name: 'game-change', detail: {} });
  if (end && !before.end)
    events.push({ name: 'game-end', detail: { reason: end.reason, ms: end.ms, standings } });
  return events;
}
