// Who may be told of each kind of happening. A game lists every kind, so the compiler asks for a
// decision about each new one, and a kind that is not listed is told to nobody.

/** `player` means only the seat that the happening names as its `player`. */
export type Audience = 'everyone' | 'player';

export type Audiences<Happening extends { type: string }> = Record<Happening['type'], Audience>;

/** Makes a game's `happeningsFor` from its list of audiences. */
export function filterByAudience<Happening extends { type: string; player?: number }>(
  audiences: Audiences<Happening>,
) {
  return (_state: unknown, happenings: Happening[], viewer?: number): Happening[] =>
    happenings.filter(({ type, player }) => {
      const audience = audiences[type as Happening['type']];
      if (audience === 'player') return viewer === undefined || viewer === player;
      return audience === 'everyone';
    });
}
